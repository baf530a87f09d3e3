import type { Gap, Run } from "@tftrace/core";

/** No sign in a plan's JSON tells whether anything was left out, so the run itself has no such gap. */
export const PLAN_OMISSIONS: Gap = {
  kind: "graph",
  message: "A plan's JSON leaves out what lifecycle, connection and dynamic blocks refer to. Add --with FOLDER.",
};

/** Its graph is that of a plan's JSON: made of references, and not from the files or a log. */
export const hasPlanGraph = ({ configuration: { references, vertices, walk } }: Run): boolean =>
  references !== undefined && walk === undefined && vertices.length > 0 && !vertices.some(({ source }) => source);
