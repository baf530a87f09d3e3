import { type Resource, type Run, returningChanges } from "@tftrace/core";
import { isSettledBy } from "../join/standing.ts";

const CHANGES: readonly Resource["action"][] = ["create", "update", "replace", "delete", "forget"];

/** To be given a file's runs in order. */
type Step = (run: Run) => Run;

/** The apply of a saved plan does not print that plan, or under `-json` too little of it. It is the unit's last, if the apply does nothing else. */
export function planCarrier(): Step {
  const plans = new Map<string | undefined, Run>();
  return (run) => {
    const planned = plans.get(run.unit);
    if (run.plan) plans.set(run.unit, run);
    if (run.command !== "apply" || planned?.command !== "plan") return run;
    const gaps = run.gaps.filter((gap) => !isSettledBy(planned, run, gap));
    if (run.plan && gaps.length === run.gaps.length) return run;
    const stated = new Map(planned.resources.map((resource) => [resource.address, resource]));
    const changing = run.resources.filter(({ action }) => CHANGES.includes(action));
    if (changing.length === 0 || changing.some(({ address, action }) => stated.get(address)?.action !== action))
      return run;
    const resources = run.resources.map((each) => ({
      ...each,
      change: structuredClone(stated.get(each.address)?.change),
    }));
    return { ...run, resources, gaps, plan: { drift: [], ...structuredClone(planned.plan) } };
  };
}

/** Marks each change that the unit's last apply had already made. */
export function returnMarker(): Step {
  const applies = new Map<string | undefined, Run>();
  return (run) => {
    const applied = applies.get(run.unit);
    if (run.command === "apply") applies.set(run.unit, run);
    if (!applied?.plan || !run.plan) return run;
    const returning = returningChanges(applied, run);
    const marked = (resource: Resource): Resource => {
      const attributes = returning.get(resource.address);
      return attributes
        ? { ...resource, change: { ...resource.change, returned: { run: applied.number, attributes } } }
        : resource;
    };
    return { ...run, resources: run.resources.map(marked) };
  };
}
