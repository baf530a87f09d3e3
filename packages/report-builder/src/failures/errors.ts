import type { RunError, Source } from "@tftrace/core";
import { obtain } from "../collections.ts";
import type { Work } from "../work.ts";
import type { LoggedError } from "./error-collector.ts";

const MAX_EVIDENCE = 3;
/** One writer may give only the start of what another says, and a flattened record may have other text after it. */
const COMPARED_LENGTH = 150;
/** Only errors that begin alike are compared, which keeps thousands of them from costing millions of comparisons. */
const INDEXED_LENGTH = 12;
/** So much of a text shows that another quotes it, and is too short to hold one of the console's line breaks. */
export const RECOGNISED_LENGTH = 30;

const gistOf = ({ summary }: RunError) => summary.replace(/\s+/g, " ").slice(0, COMPARED_LENGTH);

function saysTheSame(a: RunError, b: RunError): boolean {
  const [first, second] = [gistOf(a), gistOf(b)];
  return first.startsWith(second) || second.startsWith(first);
}

type MergedError = { -readonly [Field in keyof LoggedError]: LoggedError[Field] } & {
  /** What each writer said of it. */
  accounts: LoggedError[];
};

/** One writer uses the same words for the same error. Core alone rewords one, and leaves out what tells two apart. */
function isOtherError({ accounts }: MergedError, error: LoggedError): boolean {
  return accounts.some(({ reporter, summary, detail, source, vertex, test, teardown }) => {
    if (vertex && error.vertex && vertex !== error.vertex) return true;
    if (reporter !== error.reporter || reporter === "core") return false;
    if (teardown?.file !== error.teardown?.file) return true;
    const isSamePlace = source?.file === error.source?.file && source?.line === error.source?.line;
    return !(isSamePlace && summary === error.summary && detail === error.detail && test?.name === error.test?.name);
  });
}

/** Makes one error of what core, the console and the provider each say of it. */
export function mergeErrors(
  errors: readonly LoggedError[],
  work: readonly Work[],
  coreLogsErrors: boolean,
): LoggedError[] {
  const failed = work.filter(({ status }) => status === "failed");
  const merged: MergedError[] = [];
  const alike = new Map<string, MergedError[]>();
  const byReporter = (reporter: string) => errors.filter((error) => error.reporter === reporter && !error.brief);
  const explained = new Set(errors.map(({ address }) => address));

  for (const logged of [...byReporter("core"), ...byReporter("console"), ...byReporter("provider")]) {
    const error: MergedError = { ...logged, evidence: [...logged.evidence], accounts: [logged] };
    const peers = obtain(alike, error.summary.slice(0, INDEXED_LENGTH), () => []);
    const twins = peers.filter(
      (peer) => mayShareOwner(peer, error) && saysTheSame(peer, error) && !isOtherError(peer, error),
    );
    const twin = twins.find(({ evidence }) => evidence.length === 1) ?? twins[0];
    // Core has the same words for every action's error, and they come in any order.
    const isTossUp = error.ofAction && new Set(twins.map(({ vertex }) => vertex)).size > 1;
    if (twin && !isTossUp) {
      absorb(twin, logged);
      continue;
    }
    if (error.reporter === "provider") {
      const unexplained = failed.filter(({ name }) => name.type === error.resourceType && !explained.has(name.address));
      if (unexplained.length === 1) Object.assign(error, { address: unexplained[0]?.name.address, inferred: true });
      else if (unexplained.length === 0 && coreLogsErrors) continue;
    }
    // Up to 0.11, log records can come between the console's heading and the list under it.
    const isHeading = error.reporter === "console" && error.summary.endsWith(":") && !error.detail;
    if (isHeading && merged[0]?.reporter === "core") continue;
    peers.push(error);
    merged.push(error);
  }
  const told = new Set(merged.map(({ address }) => address));
  for (const error of errors) {
    if (!error.brief || told.has(error.address)) continue;
    told.add(error.address);
    merged.push({ ...error, accounts: [] });
  }
  return merged.sort((a, b) => a.seq - b.seq);
}

function mayShareOwner(known: LoggedError, { address, named, reporter }: LoggedError): boolean {
  if (address === undefined || address === known.address) return true;
  // A block repeats the error of its instance, and the console may name what the log left unnamed.
  return known.address === undefined
    ? reporter !== "core"
    : Boolean(named?.isBookkeeping && named.block === known.named?.block);
}

function absorb(error: MergedError, twin: LoggedError): void {
  error.address ??= twin.address;
  error.refusal ??= twin.refusal;
  error.source ??= twin.source;
  error.test ??= twin.test;
  error.teardown ??= twin.teardown;
  if (!error.accounts.some(({ reporter }) => reporter === twin.reporter)) error.accounts.push(twin);
  error.postcondition ??= twin.postcondition;
  error.quotesOutput ??= twin.quotesOutput;
  error.unstarted ??= twin.unstarted;
  if (!error.summary.includes(twin.detail?.slice(0, RECOGNISED_LENGTH) ?? "")) error.detail ??= twin.detail;
  if (twin.address !== undefined && !twin.inferred) error.inferred = undefined;
  if (twin.reporter !== error.reporter && error.evidence.length < MAX_EVIDENCE) error.evidence.push(...twin.evidence);
}

export function publishError(error: LoggedError, sourceOf: (address: string) => Source | undefined): RunError {
  const { summary, detail, address, vertex, inferred, effect, postcondition, state, test, atMs, evidence } = error;
  const source = error.source ?? (address === undefined ? undefined : sourceOf(address));
  return {
    summary,
    detail,
    address,
    vertex,
    block: (address ?? vertex) === undefined ? error.named?.block : undefined,
    inferred: address === undefined ? undefined : inferred,
    effect,
    postcondition,
    quotesOutput: error.quotesOutput,
    unstarted: error.unstarted,
    state,
    test,
    teardown: error.teardown,
    source,
    atMs,
    evidence,
    refusal: error.refusal,
  };
}
