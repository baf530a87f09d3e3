// For tftrace's own packages, which are released with this one. Any release may change it.
export { isResourceKind } from "./address/parse.ts";
export { captionNode, STATUS_SIGNS } from "./graph/caption.ts";
export { mergeNodes } from "./graph/merge.ts";
export { compareEdges, findCycles } from "./graph/order.ts";
export { rankVertices } from "./graph/rank.ts";
export { reduceEdges } from "./graph/reduce.ts";
export { shortestPath } from "./graph/traverse.ts";
export { groupBy } from "./group-by.ts";
export { findingKey } from "./run/finding-key.ts";
export { describeGap } from "./run/gap.ts";
export { absoluteStart, clockOptions } from "./run/start.ts";
export { isAtEnd, stopsEarly } from "./run/stops-early.ts";
export { runTitle } from "./run/title.ts";
export { timedWork } from "./run/work.ts";
export { compareText, formatClock, formatCount } from "./text/format.ts";
export { toJson } from "./text/json.ts";
export { suggest } from "./text/suggest.ts";
export { isStalled, verdict } from "./text/verdict.ts";
