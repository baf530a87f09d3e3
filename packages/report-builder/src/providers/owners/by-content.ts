import type { Attribution } from "@tftrace/core";
import { obtain } from "../../collections.ts";
import type { Asked, Errand } from "../errand.ts";
import { otherKindsIn } from "./kinds.ts";
import { collectionOf, lastStepOf, pathIdsOf, subjectsOf, valuesOf } from "./mentions.ts";
import { atWork, couldRun, isOncePerStint, type Lineup, type Suspect } from "./suspects.ts";

export interface Tie {
  readonly suspect: Suspect;
  readonly by: Attribution["tiedBy"];
}

/** More than -parallelism is ever set to. Beyond it, only ids are looked up. */
const MAX_AT_WORK = 300;
/** What parts the halves of an id such as `role/policy`. */
const ID_SEPARATOR = /[|,:/]/;

const isWord = (part: string) => /[a-z]/.test(part);

/** The one resource among these. The two halves of a replacement are one, and the later is taken. */
export const soleOf = (suspects: readonly Suspect[]): Suspect | undefined =>
  suspects.every(({ address }) => address === suspects[0]?.address) ? suspects.at(-1) : undefined;

/** The errands whose requests name one resource, and no other that was at work. */
export function tieByContent(lineup: Lineup): Map<Errand, Tie> {
  const byId = new Map<string, Suspect[]>();
  for (const suspect of lineup.suspects) {
    for (const id of suspect.identity?.ids ?? []) obtain(byId, id, () => []).push(suspect);
  }
  const ties = new Map<Errand, Tie>();
  if (!lineup.suspects.some(({ identity }) => identity)) return ties;
  const tie = lineup.rpc === undefined ? requestTier(lineup, byId) : tieCall;
  for (const [errand, live] of atWork(lineup, MAX_AT_WORK)) {
    if (errand.requests.length === 0) continue;
    // The console is another stream, so its word of a refresh may come after the request.
    const fits = (suspect: Suspect) =>
      couldRun(suspect.refreshes ? { ...suspect, fromSeq: 0 } : suspect, errand, lineup.resolutionMs);
    const withId = (ids: Iterable<string>) => {
      const bearers = new Set<Suspect>();
      for (const id of ids) for (const suspect of byId.get(id) ?? []) bearers.add(suspect);
      return [...bearers].filter(fits);
    };
    const found = tie(errand, withId, live);
    if (found) ties.set(errand, found);
  }
  return isOncePerStint(lineup.rpc) ? withoutRivals(ties) : ties;
}

type WithId = (ids: Iterable<string>) => Suspect[];
type Tier = (errand: Errand, withId: WithId, live: readonly Suspect[] | undefined) => Tie | undefined;

const tied = (suspect: Suspect | undefined, by: Tie["by"]) => suspect && { suspect, by };

/** A call states its type, so any value in its requests is telling. */
function tieCall({ requests }: Errand, withId: WithId, live: readonly Suspect[] = []): Tie | undefined {
  const values = valuesOf(requests);
  const identified = withId(values);
  // One that has no id yet may be the caller, and mention its sibling.
  const isTelling = (name: string) => values.has(name) && !identified.some((each) => each.identity?.names.has(name));
  const unborn = live.filter(({ identity }) => identity?.ids.size === 0 && [...identity.names].some(isTelling));
  const rivals = identified.length > 0 ? [...unborn, ...identified] : live;
  if (identified.length > 0 && soleOf(rivals)) return tied(soleOf(rivals), "id");
  const named = bestMatch(rivals, values, ({ identity }) => identity?.names ?? []);
  if (named) return tied(named, "name");
  // A part may be an account or a region, which tells nothing against a resource whose id is unknown.
  if (!rivals.every(({ identity }) => identity?.ids.size)) return undefined;
  const partsOf = ({ identity }: Suspect) => [...(identity?.ids ?? [])].flatMap((id) => id.split(ID_SEPARATOR));
  const byParts = bestMatch(rivals, values, partsOf);
  if (byParts || identified.length > 0) return tied(byParts, "id");
  // Or the id is a part of a longer name, such as an ARN.
  return tied(soleOf(withId([...values].flatMap((value) => value.split(ID_SEPARATOR)).filter(isWord))), "id");
}

/** The suspect that has every one of the words that any of them has among the values, if only one does. */
function bestMatch(
  suspects: readonly Suspect[],
  values: ReadonlySet<string>,
  wordsOf: (suspect: Suspect) => Iterable<string>,
): Suspect | undefined {
  const matched = suspects.map((suspect) => new Set([...wordsOf(suspect)].filter((word) => word && values.has(word))));
  const all = new Set(matched.flatMap((words) => [...words]));
  return all.size === 0 ? undefined : soleOf(suspects.filter((_, at) => matched[at]?.size === all.size));
}

/** A bare request could be that of any type, and names its parents and neighbours too. Only its own object is telling. */
function requestTier({ errands }: Lineup, byId: ReadonlyMap<string, unknown>): Tier {
  const isOtherKind = otherKindsIn(errands);
  const read = new Set<string>();

  return ({ requests: [request = {}] }, withId, live) => {
    const [own = [], ...parents] = pathIdsOf(request);
    const isPossible = (suspect: Suspect) => !isOtherKind(suspect, request);
    const identified = withId(own).filter(isPossible);
    if (identified.length > 0) {
      // Objects of two types may have one name, and the id of one that failed is unknown.
      const namesakes = (live ?? []).filter((other) => isNamesake(other, identified, request) && isPossible(other));
      const suspect = soleOf([...namesakes, ...identified]);
      if (!suspect?.refreshes || request.objectId !== undefined) return tied(suspect, "id");
      // A refresh has no logged end, and what depends on an object may read it again later.
      const key = `${suspect.fromSeq} ${request.url}`;
      return read.has(key) ? undefined : tied(read.add(key) && suspect, "id");
    }
    if (!live || live.some(({ refreshes, identity }) => refreshes || !identity)) return undefined;
    const parent = live.every(({ identity }) => identity?.ids.size)
      ? parents.map(withId).find(({ length }) => length)
      : [];
    if (parent?.length) return tied(soleOf(parent), "id");
    // The object is that of a resource which is not at work, so another only looks at it.
    if (own.some((id) => id.split("/").length > 2 && byId.has(id))) return undefined;
    const subjects = new Set(subjectsOf(request));
    const named = live.filter((each) => namesOf(each, request).some((name) => subjects.has(name)) && isPossible(each));
    return tied(soleOf(named), "name");
  };
}

/** An id that is a path tells its collection, outside which its name means nothing. */
function namesOf({ identity }: Suspect, request: Asked): string[] {
  const ids = [...(identity?.ids ?? [])];
  const isElsewhere = (id: string) => id.split("/").length > 3 && id.split("/").at(-2) !== collectionOf(request);
  return ids.some(isElsewhere) ? [] : [...(identity?.names ?? []), ...ids.map(lastStepOf)];
}

/** Whether the request could as well be its own: it has that name and no id, or a longer id that ends in a bare one. */
function isNamesake({ identity }: Suspect, identified: readonly Suspect[], request: Asked): boolean {
  const subjects = subjectsOf(request);
  if (!identity?.ids.size) return subjects.some((subject) => identity?.names.has(subject));
  const isBare =
    request.objectId === undefined &&
    identified.some((each) => subjects.some((subject) => each.identity?.ids.has(subject)));
  return isBare && [...identity.ids].some((id) => subjects.includes(id.split(ID_SEPARATOR).at(-1) ?? ""));
}

/** Where two calls point to one resource, one of them only mentions it. An id outranks a name. */
function withoutRivals(ties: ReadonlyMap<Errand, Tie>): Map<Errand, Tie> {
  const claims = new Map<Suspect, Tie[]>();
  for (const tie of ties.values()) obtain(claims, tie.suspect, () => []).push(tie);
  const stands = (tie: Tie) =>
    claims.get(tie.suspect)?.every((other) => other === tie || (tie.by === "id" && other.by !== "id"));
  return new Map([...ties].filter(([, tie]) => stands(tie)));
}
