export { type AnalyzeOptions, analyzeLog } from "./analyze.ts";
export { chooseRun, type ExportOptions, exportReport } from "./export.ts";
export { createRegistry, type PluginSource, type Registry } from "./plugins/registry.ts";
