export { type AnalyzeOptions, analyze } from "./analyze.ts";
export { chooseRun, type RenderOptions, renderStream } from "./export.ts";
export { createRegistry, type PluginSource, type Registry } from "./plugins/registry.ts";
