export { traceChanges } from "./changes/trace.ts";
export { obtain } from "./collections.ts";
export type { BuildOptions } from "./collector.ts";
export type { BuiltRun } from "./ended-run.ts";
export { completeRun } from "./join/complete-run.ts";
export { type Joining, joinRuns } from "./join/join.ts";
export { LIMITS } from "./limits.ts";
export { ReportBuilder } from "./report-builder.ts";
export { writerOf } from "./writer.ts";
