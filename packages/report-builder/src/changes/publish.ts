import { type Action, compareText, deposedChange, type Outcome, type Plan, type Resource } from "@tftrace/core";
import type { RunFacts } from "../run-collector.ts";
import type { Stated } from "./change-collector.ts";
import { leftoversIn, withLeftovers } from "./leftovers.ts";

export function publishPlan({ changes, invocation, extent }: RunFacts): Plan | undefined {
  const addresses = invocation.commandLine?.targets;
  if (!addresses) return changes.plan;
  const evidence = changes.plan?.targeted?.evidence ?? extent.start;
  return { drift: [], ...changes.plan, targeted: { addresses, evidence } };
}

/** The instances, each with what the plan says of it. One that is only moved is named by nothing but the plan. */
export function withChanges(resources: Resource[], facts: RunFacts, outcome: Outcome): Resource[] {
  const { changes, invocation } = facts;
  const { planned } = facts.resources;
  const requested = new Set(invocation.commandLine?.replacements);
  const leftovers = leftoversIn(facts);
  if (changes.stated.size + requested.size + planned.size + leftovers.size === 0) return resources;
  const known = new Set(resources.map(({ address }) => address));
  const status = outcome === "succeeded" ? "succeeded" : "unknown";
  const added = [...changes.stated].flatMap(([address, { action, evidence }]): Resource[] =>
    known.has(address) || !action ? [] : [{ address, action, status, operations: [], evidence }],
  );
  return [...resources, ...added]
    .map((resource) => {
      const stated = changes.stated.get(resource.address);
      const { deposed: keys, current } = planned.get(resource.address) ?? {};
      const deposed = keys && deposedChange(keys, current);
      if (stated) return withStated(resource, { ...stated, change: { ...deposed, ...stated.change } });
      const isRequested = resource.action === "replace" && requested.has(resource.address);
      if (isRequested) return { ...resource, change: { reason: "replace_by_request", ...deposed } };
      return deposed ? { ...resource, change: deposed } : resource;
    })
    .map((resource) => withLeftovers(resource, leftovers.get(resource.address)))
    .sort((a, b) => compareText(a.address, b.address));
}

function withStated(resource: Resource, stated: Stated): Resource {
  const imported = resource.imported ?? stated.imported;
  return { ...resource, action: actionOf(resource, stated, imported), imported, change: stated.change };
}

/** Terraform logs the forgetting of an object as if it were destroyed, so the plan's word counts. */
function actionOf({ action }: Resource, stated: Stated, imported: boolean | undefined): Action | undefined {
  const planned = stated.change.deposed && action && action !== "no-op" ? action : (stated.action ?? action);
  return planned === "no-op" && imported ? "import" : planned;
}
