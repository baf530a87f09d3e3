// For the command and the test kit, which are released with this package. Any release may change it.
export { HOW_TO_CAPTURE } from "./analyze.ts";
export { callExporter, drawGraph } from "./export.ts";
export { deepFreeze, describeCause, describeUncaught, unlessAborted, unlessStuck } from "./plugins/guard.ts";
export { type OptionValues, resolveOptions } from "./plugins/options.ts";
export { findEntry, type Registered } from "./plugins/registry.ts";
export { decode } from "./read/decode.ts";
export { peek } from "./read/peek.ts";
export { type ReadRecord, readLog } from "./read-log.ts";
export { isSavedReport } from "./saved-report.ts";
export { Redactor } from "./secrets/redactor.ts";
export { Secrets } from "./secrets/secrets.ts";
export { checkAgainst, loadValidators } from "./validate.ts";
