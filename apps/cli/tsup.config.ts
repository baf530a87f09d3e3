import { defineConfig } from "tsup";
import { bundledLicences } from "../../tooling/config/licences.ts";
import { buildCommand, buildScout } from "./build/command.ts";
import { liteEncodings } from "./build/lite-encodings.ts";

// Everything but `dependencies` is bundled, and split at each dynamic import, so that the library loads only what it runs.
export default defineConfig({
  entry: {
    bin: "src/launch/bin.ts",
    relay: "src/relay.ts",
    index: "src/index.ts",
    testing: "src/testing.ts",
  },
  format: "esm",
  target: "node20.19",
  splitting: true,
  clean: true,
  publicDir: "../../packages/core/schemas",
  removeNodeProtocol: false,
  // Bundled CommonJS packages call `require` for Node's own modules.
  banner: { js: "const require = process.getBuiltinModule;" },
  esbuildPlugins: [liteEncodings, bundledLicences],
  async onSuccess() {
    await buildScout();
    await buildCommand();
  },
  dts: {
    entry: ["src/index.ts", "src/testing.ts"],
    // Mapped to their sources, the sibling packages' types are inlined instead of imported.
    compilerOptions: {
      baseUrl: ".",
      paths: {
        "@tftrace/*": ["../../packages/*/src/index.ts"],
        "@tftrace/pipeline/internal": ["../../packages/pipeline/src/internal.ts"],
      },
    },
  },
});
