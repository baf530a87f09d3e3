import { type Action, neighbours, parseVertex, type Run, reachable, showsConsole } from "@tftrace/core";
import { failsAfter, hasSources, hasWholeGraph, isSameCommand, unreadIn } from "./standing.ts";

interface Side {
  run: Run;
  name: string;
}

type Check = (one: Side, other: Side) => string | undefined;

/** Why the two cannot be of one run, or nothing. Silence is no proof: only what both tell can be compared. */
export function mismatchOf(main: Run, joined: Run): string | undefined {
  const [it, that] = [
    { run: joined, name: "it" },
    { run: main, name: "the main input" },
  ];
  for (const check of [identity, nothingShared, unknownBlock, unknownDependency, otherAction, unknownChange]) {
    const mismatch = check(it, that) ?? check(that, it);
    if (mismatch) return mismatch;
  }
  return undefined;
}

const CHANGES: readonly (Action | undefined)[] = ["create", "update", "replace", "delete"];
const NEEDS_A_BLOCK: readonly (Action | undefined)[] = ["create", "update", "replace", "read"];
const ENDINGS = ["succeeded", "failed"];

const isPlanned = ({ command }: Run) => command === "plan" || command === "apply" || command === "destroy";

const identity: Check = (one, other) => {
  const [a, b] = [one.run, other.run];
  const differ = (what: string, mine?: string, theirs?: string) =>
    mine && theirs && mine !== theirs ? `${one.name} has the ${what} ${mine}, and ${other.name} ${theirs}` : undefined;
  // A state bears the version that last wrote it, and a folder none.
  const bothRan = [a, b].every(({ forms, command }) => forms.length > 0 || command !== undefined);
  const stated = ({ outcome, outcomeInferred }: Run) =>
    ENDINGS.includes(outcome) && !outcomeInferred ? outcome : undefined;
  if (!bothRan) return undefined;
  const mustEndAlike = isSameCommand(a, b) && a.command && b.command && !failsAfter(a, b) && !failsAfter(b, a);
  return (
    differ("version", a.version, b.version) ??
    differ("unit", a.unit, b.unit) ??
    (isPlanned(a) && isPlanned(b) ? undefined : differ("command", a.command, b.command)) ??
    (mustEndAlike ? differ("outcome", stated(a), stated(b)) : undefined)
  );
};

const nothingShared: Check = ({ run }, other) => {
  const theirs = new Set(other.run.blocks.map(({ address }) => address));
  const [mayHold, mayBeHeld] = [unreadIn(run), unreadIn(other.run)];
  const isShared =
    run.blocks.some(({ address }) => theirs.has(address) || mayBeHeld(address)) || [...theirs].some(mayHold);
  // A run that only destroys may be of a configuration that has lost those blocks.
  const onlyDestroys = [run, other.run].some(
    ({ resources }) => resources.length > 0 && resources.every(({ action }) => action === "delete"),
  );
  const mayHaveLostThem = onlyDestroys && (hasSources(run) || hasSources(other.run));
  return isShared || mayHaveLostThem || run.blocks.length === 0 || theirs.size === 0
    ? undefined
    : "they have no resource in common";
};

const isValidated = ({ walks, configuration }: Run) => walks[configuration.walk ?? -1]?.name === "validate";

/** Its graph has every block of the configuration, and no other. That of a plan's walk also has what was removed. */
const listsBlocks = (run: Run) =>
  hasSources(run) || (hasWholeGraph(run) && (isValidated(run) || run.configuration.references !== undefined));

const unknownBlock: Check = (one, other) => {
  if (!listsBlocks(other.run)) return undefined;
  const declared = listsBlocks(one.run) ? one.run.configuration.vertices.map(({ name }) => name) : [];
  const worked = one.run.resources.filter(({ action }) => NEEDS_A_BLOCK.includes(action)).map(({ address }) => address);
  const known = new Set(other.run.configuration.vertices.map(({ name }) => name));
  const mayHold = unreadIn(other.run);
  const stray = [...declared, ...worked]
    .map(parseVertex)
    .find(({ kind, block }) => kind === "resource" && !known.has(block) && !mayHold(block));
  return stray && `${one.name} has ${stray.block}, which is not in the configuration of ${other.name}`;
};

/** Finds a folder that was edited after the run. Before 1.0, Terraform drew other edges from the same files. */
const unknownDependency: Check = (one, other) => {
  if (!isValidated(one.run) || !/^[1-9]/.test(one.run.version ?? "")) return undefined;
  if (!hasSources(other.run) || !hasWholeGraph(other.run)) return undefined;
  const next = neighbours(other.run.configuration.edges);
  const lost = one.run.dependencies.find(
    ({ from, to }) => !next.get(from)?.includes(to) && !reachable(next, [from]).has(to),
  );
  return (
    lost &&
    `${lost.from} depends on ${lost.to} in ${one.name === "it" ? "this input" : one.name}, but not in the folder`
  );
};

/** A replacement that was stopped may show as one of its halves. */
const agree = (a: Action, b: Action) =>
  a === b || ([a, b].includes("replace") && ![a, b].includes("update") && ![a, b].includes("no-op"));

const otherAction: Check = (one, other) => {
  const theirs = new Map(other.run.resources.map(({ address, action }) => [address, action]));
  for (const { address, action } of one.run.resources) {
    const rival = theirs.get(address);
    if (!action || !rival || !CHANGES.includes(action) || !(CHANGES.includes(rival) || rival === "no-op")) continue;
    if (!agree(action, rival)) return `${one.name} has the action ${action} for ${address}, and ${other.name} ${rival}`;
  }
  return undefined;
};

const listsChanges = (run: Run) =>
  isPlanned(run) &&
  run.outcome === "succeeded" &&
  !run.gaps.some(({ kind }) => kind === "truncated" || kind === "limit") &&
  (run.forms.length === 0 || run.forms.includes("trace") || showsConsole(run));

const unknownChange: Check = (one, other) => {
  if (!listsChanges(other.run)) return undefined;
  const theirs = new Set(other.run.resources.map(({ address }) => address));
  const stray = one.run.resources.find(({ address, action }) => CHANGES.includes(action) && !theirs.has(address));
  return stray && `${one.name} changes ${stray.address}, and ${other.name} does not`;
};
