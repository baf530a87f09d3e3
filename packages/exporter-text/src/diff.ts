import { type Edge, type Finding, formatCount, runTitle } from "@tftrace/core";
import type { ComparedRun, Comparison } from "@tftrace/insights";
import { apiLines } from "./diff/api.ts";
import { returnedLines } from "./diff/returned.ts";
import { settingLines } from "./diff/settings.ts";
import { onlyDeclares, structureHeadline } from "./diff/structure.ts";
import { isNotable, phaseLines, resourceLines, time } from "./diff/times.ts";
import { turnoverLines } from "./diff/turnover.ts";
import { Layout, page, type TextStyle } from "./layout.ts";

const ENDINGS = {
  succeeded: "succeeded",
  failed: "failed",
  crashed: "crashed",
  interrupted: "was interrupted",
  incomplete: "has no end in its log",
  unknown: "has no known outcome",
};

const ending = ({ outcome, outcomeInferred }: ComparedRun) =>
  outcomeInferred && (outcome === "succeeded" || outcome === "failed")
    ? `appears to have ${outcome}`
    : ENDINGS[outcome];

/** The answer first, then what differs in the set-up, the times, the graph and the findings. */
export function describeComparison(diff: Comparison, style: TextStyle): string {
  const layout = new Layout(style);
  const edge = ({ from, to }: Edge) => `${from} → ${to}`;
  const finding = ({ level, rule, message }: Finding) => `${level} ${rule}: ${message}`;
  const differences = [
    returnedLines(diff, layout),
    settingLines(diff, layout),
    [diff.before, diff.after].some(onlyDeclares) ? [] : phaseLines(diff, layout),
    resourceLines(diff, layout),
    apiLines(diff, layout),
    turnoverLines("Blocks", diff.blocks, String, layout),
    turnoverLines("Edges", diff.dependencies, edge, layout),
    turnoverLines("Findings", diff.findings, finding, layout),
  ];
  return page([
    layout.heading(headline(diff)),
    [...layout.labelled("Before", title(diff.before)), ...layout.labelled("After", title(diff.after))],
    ...differences,
    differences.flat().length === 0 ? layout.paragraph("No other difference shows.") : [],
    layout.labelledEach("Note", diff.notes),
  ]);
}

function title(run: ComparedRun): string {
  if (run.document !== undefined && run.command === undefined) return `A ${run.document}`;
  const flag = run.parallelism === undefined ? "" : ` -parallelism=${run.parallelism}`;
  return `${runTitle(run)}${flag}, which ${ending(run)}`;
}

function headline(diff: Comparison): string {
  const { before, after, deltaMs } = diff;
  const [was, is] = [time(diff, before.activeMs), time(diff, after.activeMs)];
  const failsAlike = before.outcome === after.outcome || [before, after].some(({ document }) => document);
  const structure = [before, after].some(onlyDeclares) && failsAlike && !diff.returned && structureHeadline(diff);
  if (structure) return structure;
  // A run that went wrong is seldom the shorter for a good reason.
  if (before.outcome !== after.outcome) {
    const story = (run: ComparedRun, took: string) =>
      ending(run) + (run.activeMs === undefined ? "" : ` after ${took}`);
    return `The second run ${story(after, is)}; the first ${story(before, was)}.`;
  }
  if (diff.returned && before.command !== "plan")
    return `${formatCount(diff.returned.length, "change returns", "changes return")} after the apply.`;
  if (deltaMs === undefined) return "The lengths of the two runs cannot be compared.";
  if (!isNotable(diff, deltaMs)) return `The two runs took about as long: ${was} and ${is}.`;
  const how = deltaMs > 0 ? "longer" : "less";
  return `The second run took ${time(diff, Math.abs(deltaMs))} ${how}: ${is} against ${was}.`;
}
