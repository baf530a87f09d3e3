import type { Plugin } from "esbuild";

/** encoding-sniffer imports 350 kB of East Asian character tables to look up a label. The lite entry has the labels alone. */
export const liteEncodings: Plugin = {
  name: "lite-encodings",
  setup(build) {
    build.onResolve({ filter: /^@exodus\/bytes\/encoding\.js$/ }, ({ kind, resolveDir }) =>
      build.resolve("@exodus/bytes/encoding-lite.js", { kind, resolveDir }),
    );
  },
};
