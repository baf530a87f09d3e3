import { parseCommandLine, type Run } from "@tftrace/core";
import { reviseRun } from "../shelf.ts";

const lacksGraph = ({ gaps }: Run) => gaps.some(({ kind }) => kind === "graph");

/** The apply of a saved plan logs only the graph of its changes. The run that saved that plan has the whole. */
export function borrowConfigurations(runs: readonly Run[]): Run[] {
  const plans = new Map<string, Run>();
  return runs.map((run) => {
    const out = run.command === "plan" ? parseCommandLine(run.arguments ?? []).out : undefined;
    if (out !== undefined) plans.set(`${run.unit} ${out}`, run);
    const plan = run.command === "apply" ? plans.get(`${run.unit} ${run.arguments?.at(-1)}`) : undefined;
    if (!plan || lacksGraph(plan) || !lacksGraph(run) || run.configuration.walk === undefined) return run;
    const { blocks, dependencies } = plan;
    const configuration = { ...plan.configuration, walk: run.configuration.walk };
    return reviseRun(run, {
      blocks,
      dependencies,
      configuration,
      gaps: run.gaps.filter(({ kind }) => kind !== "graph"),
    });
  });
}
