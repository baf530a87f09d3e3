import type { Plugin } from "esbuild";

/** encoding-sniffer imports 350 kB of East Asian character tables to look up a label. The lite entry has the labels alone. */
export const LITE_ENCODINGS = { "@exodus/bytes/encoding.js": "@exodus/bytes/encoding-lite.js" };

export const liteEncodings: Plugin = {
  name: "lite-encodings",
  setup(build) {
    build.onResolve({ filter: /^@exodus\/bytes\/encoding\.js$/ }, ({ kind, resolveDir }) =>
      build.resolve(LITE_ENCODINGS["@exodus/bytes/encoding.js"], { kind, resolveDir }),
    );
  },
};
