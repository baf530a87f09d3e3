export { callExporter, chooseRun, drawGraph, type ExportOptions, exportReport } from "./export.ts";
export { deepFreeze, describeCause, pluginFailure, settle, unlessStuck } from "./plugins/guard.ts";
export { type OptionValues, resolveOptions } from "./plugins/options.ts";
export {
  createRegistry,
  findEntry,
  type PluginSource,
  type Registered,
  type Registry,
  type Stage,
} from "./plugins/registry.ts";
export { checkAgainst, loadValidators, type Validators } from "./validate.ts";
