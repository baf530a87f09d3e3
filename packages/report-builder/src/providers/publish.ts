import { type ApiOperation, compareText, groupBy, type Http, type Run } from "@tftrace/core";
import type { Judgement } from "../judge.ts";
import type { RunFacts } from "../run-collector.ts";
import { revisionsIn } from "../work.ts";
import type { Errand, PartOf } from "./errand.ts";
import type { HttpFacts } from "./http-collector.ts";
import { findOwners, MAX_CANDIDATES, type Owner } from "./owners/owners.ts";
import type { Suspect } from "./owners/suspects.ts";
import { publishSeries, type Series, withoutEchoes } from "./series.ts";

type Owners = ReadonlyMap<Errand, Owner>;

/** The provider's side of a run's report. */
export function publishProviders(
  facts: RunFacts,
  judged: Judgement,
): Pick<Run, "providers" | "calls" | "http" | "retries" | "locks"> {
  const { providers, calls, callsOverflowed, http, locks } = facts.providers;
  const series = withoutEchoes(facts.providers.series);
  const errands = new Set<Errand>();
  for (const parts of [calls, http.exchanges]) for (const { errand } of parts) errands.add(errand);
  for (const each of series) for (const errand of each.errands) errands.add(errand);
  const suspects = errands.size === 0 ? [] : suspectsOf(facts, judged);
  const unsettled = new Set(suspects.filter(({ work }) => work.status !== "succeeded").map(({ address }) => address));
  const owners = findOwners([...errands], {
    suspects,
    errors: judged.errors,
    resolutionMs: facts.extent.clock?.resolutionMs ?? 1,
    whole: !callsOverflowed,
  });
  return {
    providers,
    calls: calls.map((call) => owned(call, owners)),
    http: http.requests > 0 ? publishHttp(http, owners) : undefined,
    retries: series
      .filter((each) => !isCoincidence(each, owners))
      .map((each) => {
        const owner = commonOwner(each.errands, owners);
        const blamed = each.guessed ? { resourceType: owner.resourceType } : owner;
        const retry = { provider: each.errands[0]?.provider, ...blamed, ...publishSeries(each) };
        const isSettled = owner.address !== undefined && !unsettled.has(owner.address);
        return isSettled ? { ...retry, unresolved: undefined } : retry;
      }),
    locks,
  };
}

const HAD_AN_OBJECT = new Set(["no-op", "update", "replace", "delete"]);

function suspectsOf({ stints, resources }: RunFacts, { walks, work }: Judgement): Suspect[] {
  const revisionOf = revisionsIn([...walks.flatMap(({ visits }) => visits), ...work]);
  return stints.all.map((stint) => {
    const { address } = stint.work.name;
    const planned = resources.planned.get(address);
    const existed = HAD_AN_OBJECT.has(planned?.action ?? "") && !planned?.imported;
    const identity = stints.identities.get(address);
    return Object.assign({}, stint, { work: revisionOf(stint.work), address, identity, existed });
  });
}

const ownerOf = (errand: Errand, owners: Owners): Owner => {
  const owner = owners.get(errand);
  return Object.assign({}, owner, { resourceType: errand.resourceType ?? owner?.resourceType });
};

const owned = <Part>({ part, errand }: PartOf<Part>, owners: Owners): Part =>
  Object.assign({}, part, ownerOf(errand, owners));

/** Several resources that each read one object, such as their network, are not polling it. */
function isCoincidence({ kind, bare, errands }: Series, owners: Owners): boolean {
  if (kind !== "polling" || bare || errands.length === 1) return false;
  const known = errands.map((errand) => owners.get(errand)).map((owner) => owner?.address ?? owner?.candidates);
  const possible = new Set(known.flatMap((each) => each ?? []));
  // Counted are the last few, since another may have looked at the object before its owner began to wait.
  const madeAll = (address: string) => known.slice(-4).every((each) => !each || [each].flat().includes(address));
  return possible.size > 0 && ![...possible].some(madeAll);
}

/** One resource only if all are its own. Otherwise the few that they may be shared among. */
function commonOwner(errands: readonly Errand[], owners: Owners): Owner {
  const all = errands.map((errand) => ownerOf(errand, owners));
  const [first] = all;
  if (first?.address && all.every(({ address }) => address === first.address)) return first;
  const candidates = [...new Set(all.flatMap(({ address, candidates }) => address ?? candidates ?? []))];
  const areAll = candidates.length <= MAX_CANDIDATES && all.every(({ address, candidates }) => address ?? candidates);
  return { candidates: areAll ? candidates.sort(compareText) : undefined, resourceType: commonType(all) };
}

const commonType = (all: readonly Owner[]) =>
  all.every(({ resourceType }) => resourceType === all[0]?.resourceType) ? all[0]?.resourceType : undefined;

function publishHttp({ requests, throttled, exchanges, operations }: HttpFacts, owners: Owners): Http {
  const byTotal = groupBy(exchanges, ({ total }) => total);
  // Where no line states a type, that of the owners serves, if they all have the same.
  const typed = (total: Readonly<ApiOperation>): ApiOperation => ({
    ...total,
    resourceType:
      total.resourceType ?? commonType(byTotal.get(total)?.map(({ errand }) => ownerOf(errand, owners)) ?? []),
  });
  return {
    requests,
    throttled,
    exchanges: exchanges.map((exchange) => owned(exchange, owners)).sort((a, b) => a.evidence.line - b.evidence.line),
    operations: operations.map(typed).sort((a, b) => b.durationMs - a.durationMs),
  };
}
