export { type AnalyzeOptions, analyzeLog, HOW_TO_CAPTURE } from "./analyze.ts";
export { callExporter, chooseRun, drawGraph, type ExportOptions, exportReport } from "./export.ts";
export { deepFreeze, describeCause, pluginFailure, settle, unlessAborted, unlessStuck } from "./plugins/guard.ts";
export { type OptionValues, resolveOptions } from "./plugins/options.ts";
export {
  createRegistry,
  findEntry,
  type PluginSource,
  type Registered,
  type Registry,
  type Stage,
} from "./plugins/registry.ts";
export { decode } from "./read/decode.ts";
export { RecordReader } from "./read/record-reader.ts";
export { readLog } from "./read-log.ts";
export { Redactor } from "./secrets/redactor.ts";
export { Secrets } from "./secrets/secrets.ts";
export { checkAgainst, loadValidators, type Validators } from "./validate.ts";
