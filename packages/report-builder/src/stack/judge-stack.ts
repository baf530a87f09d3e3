import { type Gap, groupBy, type Outcome, type Run, type StackUnit } from "@tftrace/core";
import type { BuiltRun } from "../ended-run.ts";
import { completeRun } from "../join/complete-run.ts";
import { reviseRun } from "../shelf.ts";
import type { StackFacts, UnitFact } from "./stack-collector.ts";
import { unitNamer } from "./unit-names.ts";

/** The unit that Terragrunt was started in, whose lines name none. */
const HERE = ".";
const UNIT_FILE = { file: "terragrunt.hcl", line: 1 };
const MIXED: Gap = {
  kind: "outcome",
  message: "Terragrunt did not name the unit on each line, so the output of units that ran at once may be mixed.",
  capture: "Terragrunt's default log format",
};
/** Terragrunt runs these by itself, around the command that it was asked for. */
const ASIDES = new Set<string | undefined>(["init", "output", "version"]);

const isTroubled = (outcome: Outcome | undefined) =>
  outcome === "failed" || outcome === "crashed" || outcome === "interrupted";

/** The runs, with what Terragrunt says of them. A failure that none of them shows becomes a run of its own. */
export function judgeStacks(built: readonly BuiltRun[], stacks: readonly StackFacts[]): BuiltRun[] {
  const stackOf = ({ run }: BuiltRun) =>
    stacks.findLast(({ sender, firstLine }) => sender === run.sender && firstLine <= run.start.line);
  const members = groupBy(built, stackOf);
  return [...new Set([undefined, ...stacks])].flatMap((stack) => judgeStack(members.get(stack) ?? [], stack));
}

function judgeStack(members: readonly BuiltRun[], stack: StackFacts | undefined): BuiltRun[] {
  const told = [...(stack?.facts.values() ?? [])];
  if (told.length === 0 && members.every(({ run }) => run.unit === undefined)) return [...members];
  const nameOf = unitNamer([
    ...told.flatMap((fact) => [fact.unit, fact.blockedBy]),
    ...members.map(({ run }) => run.unit),
  ]);
  const facts = groupBy(withCulprits(withCounted(told, members), members, nameOf), ({ unit }) => nameOf(unit));
  const built = members.map(({ run, watched }): BuiltRun => {
    const isCopy = facts.get(nameOf(run.unit))?.some(({ state }) => state === "copied");
    const isMixed = run.unit === undefined && told.filter(({ state }) => state === "queued").length > 1;
    const gaps = isMixed ? [...run.gaps, MIXED] : run.gaps;
    return {
      run: reviseRun(run, { unit: run.unit && nameOf(run.unit), gaps, ...(isCopy && { copiedBy: UNIT_FILE }) }),
      watched,
    };
  });
  const runs = groupBy(
    built.map(({ run }) => run),
    ({ unit }) => nameOf(unit),
  );

  const outcomes = new Map<string, Pick<StackUnit, "outcome" | "blockedBy">>();
  const mains = built.filter(({ run }) => !ASIDES.has(run.command));
  // Of a unit that shows only its init. Standard error alone names no other command, and has nothing of a success.
  const afterAsides = mains.some(({ run }) => run.command !== undefined) ? "incomplete" : "unknown";
  // Its own errors come last, since they may only sum up those of its units.
  for (const name of new Set(
    [...facts.keys(), ...runs.keys()].sort((a, b) => Number(a === HERE) - Number(b === HERE)),
  )) {
    const own = runs.get(name) ?? [];
    const latest = own.findLast(({ command, outcome }) => isTroubled(outcome) || !ASIDES.has(command));
    const skip = facts.get(name)?.find(({ state }) => state === "skipped");
    const failure = failureOf(facts.get(name) ?? [], latest);
    if (skip && !latest) {
      outcomes.set(name, { outcome: "skipped", blockedBy: skip.blockedBy && nameOf(skip.blockedBy) });
      continue;
    }
    // Where Terraform's output is passed on without a unit's name, its error stands in a run that has none.
    const isShown = (name === HERE ? built : failure?.inTerraform ? built.filter(({ run }) => !run.unit) : []).some(
      ({ run }) => isTroubled(run.outcome),
    );
    if (failure && !isShown && !isTroubled(latest?.outcome)) {
      if (failure.inTerraform && latest && latest.outcome !== "succeeded")
        Object.assign(latest, failedBy(failure), { gaps: latest.gaps.filter(({ kind }) => kind !== "truncated") });
      else built.push({ run: runOf(failure, name, stack?.sender), watched: new Map() });
    }
    const shown = facts.get(name)?.some(({ state }) => state === "succeeded")
      ? "succeeded"
      : (latest?.outcome ?? (own.length > 0 && mains.length > 0 ? afterAsides : own.at(-1)?.outcome));
    if (name !== HERE) outcomes.set(name, { outcome: failure && !isTroubled(shown) ? "failed" : (shown ?? "unknown") });
  }

  const units = [...outcomes].map(([name, standing]) => ({ name, ...standing }));
  const last = built.reduce<Run | undefined>((a, { run }) => (a && a.end.line > run.end.line ? a : run), undefined);
  if (last && units.length > 1 && units.some(({ outcome }) => outcome !== "unknown")) last.stack = { units };
  return built;
}

/** The summary only counts failures. By then every command has ended, so one that shows no result is among them. */
function withCounted(facts: readonly UnitFact[], members: readonly BuiltRun[]): UnitFact[] {
  const count = facts.find(({ state, unit, inTerraform }) => state === "failed" && !unit && inTerraform);
  if (!count) return [...facts];
  const isExplained = facts.some((fact) => fact !== count && fact.state === "failed");
  const cut = isExplained ? [] : members.filter(({ run }) => run.unit && run.outcome === "incomplete");
  const others = isExplained ? facts.filter((fact) => fact !== count) : facts;
  return [...others, ...cut.map(({ run }) => ({ ...count, unit: run.unit }))];
}

/** A unit that blocks another has failed. If it is the only one that shows no cause, an error that names no unit is its. */
function withCulprits(
  facts: readonly UnitFact[],
  members: readonly BuiltRun[],
  nameOf: (unit: string | undefined) => string,
): UnitFact[] {
  const accountedFor = new Set([
    ...facts
      .filter(({ state, unit }) => unit && (state === "failed" || state === "skipped"))
      .map(({ unit }) => nameOf(unit)),
    ...members.filter(({ run }) => isTroubled(run.outcome)).map(({ run }) => nameOf(run.unit)),
  ]);
  const blocked = facts.filter(({ blockedBy }) => blockedBy && !accountedFor.has(nameOf(blockedBy)));
  const culprits = [...groupBy(blocked, ({ blockedBy }) => nameOf(blockedBy))];
  const sole = culprits.length === 1 ? culprits[0]?.[0] : undefined;
  return [
    ...facts.map((fact) => (fact.state === "failed" && fact.unit === undefined ? { ...fact, unit: sole } : fact)),
    ...culprits.flatMap(([unit, [fact]]): UnitFact[] => (fact ? [{ ...fact, unit, state: "failed" }] : [])),
  ];
}

/** The most telling of a unit's failures, unless it was tried again since. */
function failureOf(facts: readonly UnitFact[], latest: Run | undefined): UnitFact | undefined {
  const failures = facts.filter(
    ({ state, evidence }) => state === "failed" && evidence.line > (latest?.start.line ?? 0),
  );
  return failures.find(({ exact }) => exact) ?? failures.find(({ message }) => message) ?? failures[0];
}

function failedBy({ message, source, evidence }: UnitFact): Pick<Run, "outcome" | "outcomeInferred" | "errors"> {
  const summary = message ?? "Terragrunt says that this unit failed, and the log does not say why.";
  return { outcome: "failed", outcomeInferred: undefined, errors: [{ summary, source, evidence: [evidence] }] };
}

function runOf(failure: UnitFact, name: string, sender: string | undefined): Run {
  const { evidence } = failure;
  const unit = name === HERE ? undefined : name;
  return completeRun({ unit, sender, forms: ["console"], start: evidence, end: evidence, ...failedBy(failure) }, 0);
}
