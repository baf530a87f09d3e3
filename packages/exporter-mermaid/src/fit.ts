import { type ExporterContext, type Graph, TftraceError } from "@tftrace/core";
import { collapse } from "./collapse.ts";
import { flowchart } from "./flowchart.ts";
import type { FlowchartOptions } from "./options.ts";
import { MAX_CHARACTERS, MAX_EDGES } from "./syntax.ts";

/** The fullest flowchart that Mermaid will draw. */
export function renderFlowchart(context: ExporterContext<FlowchartOptions>): string {
  const { run, options, notice } = context;
  for (const note of context.graph.notes ?? []) notice(note);
  const notes = notesToDraw(context);
  const graph = { ...context.graph, notes };
  const draw = (shown: Graph) =>
    flowchart(shown, { direction: options.direction, resolutionMs: run.clock?.resolutionMs });
  const drawIfItFits = (shown: Graph) => {
    const text = shown.edges.length <= MAX_EDGES ? draw(shown) : undefined;
    return text && text.length <= MAX_CHARACTERS ? text : undefined;
  };

  const whole = options.limits ? drawIfItFits(graph) : draw(graph);
  if (whole) return whole;
  for (const { graph: smaller, change } of collapse(graph)) {
    const note = `To fit Mermaid's limits, ${change}.`;
    const text = drawIfItFits({ ...smaller, notes: [...notes, note] });
    if (!text) continue;
    notice(`${note} Choose a part with --focus or --include, or lift the limits with --option limits=false.`);
    return text;
  }
  throw new TftraceError("limit", `The graph's notes alone exceed Mermaid's ${MAX_CHARACTERS} characters.`);
}

/** What a log lacks differs between runs, and a diagram in the docs must not. But one with no edges has to say why. */
function notesToDraw({ graph: { edges, notes = [] }, run, view }: ExporterContext<FlowchartOptions>): string[] {
  if (view.annotate || edges.length === 0) return notes;
  return notes.filter((note) => !run.gaps.some(({ message }) => note.startsWith(message)));
}
