import type { ParsedEvent, ResourceEvent } from "@tftrace/core";
import { namesIncident } from "./failures/incident-collector.ts";
import { comesTooLate, isPlanning, refusesToStart } from "./next-command.ts";
import type { RunCollector, RunFacts } from "./run-collector.ts";
import { hasEitherSide, sideOf } from "./work.ts";

const GOES_ON = new Set<ResourceEvent["state"]>(["progress", "succeeded", "failed", "refreshed"]);
const TROUBLES = new Set<ParsedEvent["kind"]>(["error", "warning", "cycle", "state-lock-refused", "interrupt"]);

/** Nothing shows that it is Terraform's, except when it came. */
const isDoubtful = (event: ParsedEvent) =>
  (event.kind === "error" && event.doubt === "strong") ||
  (event.kind === "crash" && event.origin === "core" && event.doubtful === true);

/** Whether it is the trouble of another step of the job. Terraform's own comes while a run is under way. */
export const isForeign = (run: RunCollector, event: ParsedEvent): boolean =>
  isDoubtful(event)
    ? run.isBlank || isAtRest(run) || run.hasFreshResult
    : event.kind === "error" && event.doubt !== undefined && run.hasFreshResult && !hasEnded(run);

/** The command has said its last word. */
function hasEnded({ collectors }: RunCollector): boolean {
  const { result, failure, declined } = collectors.invocation.facts();
  return declined === true || result?.final === true || failure?.final === true;
}

/** Terraform prints its errors when all else is over, except in a test. */
function hasPrintedErrors({ collectors }: RunCollector): boolean {
  if (collectors.remarks.isInTest) return false;
  return collectors.errors.endsInPrinted || collectors.incidents.isNamed;
}

/** Nothing more is to be expected of the run, so what follows is its own only if it says so. */
export const isAtRest = (run: RunCollector): boolean =>
  run.collectors.extent.isClosed || hasEnded(run) || hasPrintedErrors(run);

/** Console output has no banner, so a run begins where work or trouble follows the end of another. */
export function beginsAnother(run: RunCollector, event: ParsedEvent): boolean {
  if (isDoubtful(event)) return false;
  if (run.isBlank) return true;
  const { banners, result, opened } = run.collectors.invocation.facts();
  const isLogged = banners.has("log");
  if (event.kind === "run-started") {
    // A remote run names its command first, and its version after that.
    const isAnnounced = event.form && opened && banners.size === 0 && !run.hasProgressed && !result && !isAtRest(run);
    return banners.has(event.form ?? "log") || !(isLogged || isAnnounced);
  }
  if (event.kind === "form") {
    if (!event.opens) return event.form === "graph" && !isLogged;
    return hasEnded(run) || hasPrintedErrors(run) || (!isLogged && (event.opens !== opened || run.hasProgressed));
  }
  if (TROUBLES.has(event.kind)) {
    // The lock is released, and may fail to be, after the result.
    const isOwn = event.kind === "error" && (event.state !== undefined || (isLogged && event.reporter !== "console"));
    return (hasEnded(run) && !isOwn) || refusesToStart(run, event);
  }
  const isWork = event.kind === "run-result" || event.kind === "test" || (event.kind === "resource" && event.console);
  if (!isWork) return false;
  if (run.collectors.remarks.isInTest) return hasEnded(run);
  if (hasEnded(run) || comesTooLate(run, event)) return true;
  if (isLogged) return false;
  if (hasPrintedErrors(run)) return !trailsInterrupt(run, event) && !trailsError(run, event);
  if (event.kind !== "resource") return event.kind === "test" && result !== undefined;
  return isPlanning(event) && result !== undefined;
}

/** At a second interrupt Terraform prints its error at once, while the work that it had begun is still ending. */
function trailsInterrupt({ collectors, names }: RunCollector, event: ParsedEvent): boolean {
  if (event.kind !== "resource" || !GOES_ON.has(event.state) || !collectors.incidents.facts().interrupt) return false;
  const name = names.of(event.address);
  const { changes, refreshes } = collectors.resources.facts();
  return refreshes.has(name.address) || hasEitherSide(changes, name);
}

/** Errors come on another stream, which may overtake the last lines of work. Another run would begin its work anew. */
function trailsError(run: RunCollector, event: ParsedEvent): boolean {
  const { collectors, names } = run;
  const error = collectors.errors.latest;
  // A plan that failed is not applied.
  if (event.kind !== "resource" || !error?.named || collectors.invocation.facts().failure) return false;
  const name = names.of(event.address);
  const { changes, planned } = collectors.resources.facts();
  const work = changes.get(sideOf({ name, destroys: event.action === "delete" }));
  if (event.state !== "started") return GOES_ON.has(event.state) && work?.status === "unfinished";
  const action = planned.get(name.address)?.action;
  const isPlanned = action !== undefined && (action === event.action || action === "replace");
  // A second try at a saved plan begins with a start too, so earlier work must have gone on past the error.
  return work === undefined && isPlanned && run.hasProgressedSince(error.seq);
}

/** Any program may print an error or panic. It takes something of Terraform's own to make a run. */
export function isRun({ invocation, changes, walks, resources, errors, incidents, remarks }: RunFacts): boolean {
  const { banners, forms, result, failure, opened } = invocation;
  return (
    [...forms].some((form) => form !== "console") ||
    banners.has("log") ||
    changes.plan !== undefined ||
    walks.length + resources.changes.size + resources.planned.size + resources.refreshes.size > 0 ||
    (result ?? failure ?? invocation.declined) !== undefined ||
    remarks.tests.length > 0 ||
    errors.all.some(({ doubt }) => !doubt || opened) ||
    incidents.deaths.some(({ doubtful }) => !doubtful || opened) ||
    namesIncident(incidents)
  );
}

/** Too little to be a run beside others, yet what somebody may paste by itself. */
export const isExcerpt = ({ errors, remarks }: RunFacts): boolean =>
  errors.all.some(({ doubt }) => doubt === "slight") || remarks.warnings.length > 0;
