import { formatCount, losesObject, type Resource, type Run } from "@tftrace/core";
import { inWords } from "./tally.ts";
import { mainRoot } from "./wording.ts";

/** A check's read and a deposed object's removal are told in full without one. */
const needsRoot = (resource: Resource) =>
  resource.change?.reason !== "read_because_check_nested" && (resource.action !== "delete" || losesObject(resource));

/** What would make the chains of these changes exact. */
export function tracingNotes({ configuration, resources }: Run, changes: readonly Resource[]): string[] {
  const open = changes.filter((each) => !mainRoot(each) && needsRoot(each)).length;
  const inferred = changes.filter((each) => mainRoot(each) && each.change?.inferred).length;
  if (open + inferred === 0) return [];
  const state = [
    ...(open > 0 ? [`unknown for ${formatCount(open, "change")}`] : []),
    ...(inferred > 0 ? [`inferred for ${open > 0 ? inferred : formatCount(inferred, "change")}`] : []),
  ];
  const wanted = [
    ...(configuration.vertices.some(({ source }) => source) ? [] : ["--with FOLDER"]),
    ...(resources.some(({ change }) => change?.attributes) ? [] : ["--with PLAN.json"]),
  ];
  return [
    `The root is ${inWords(state)}.${wanted.length > 0 ? ` Add ${inWords(wanted)} to follow the references.` : ""}`,
  ];
}

/** A plan that was cut must not pass for the whole. */
export function totalsNotes({ plan, resources }: Run): string[] {
  if (!plan?.totals) return [];
  const count = (test: (resource: Resource) => boolean) => resources.filter(test).length;
  const deposed = resources.reduce((sum, { change }) => sum + (change?.deposed?.length ?? 0), 0);
  const shown = {
    add: count(({ action }) => action === "create" || action === "replace"),
    change: count(({ action }) => action === "update"),
    destroy: count(losesObject) + deposed,
  };
  const { totals } = plan;
  const missing = (["destroy", "change", "add"] as const).flatMap((kind) =>
    totals[kind] > shown[kind] ? `${totals[kind] - shown[kind]} more to ${kind}` : [],
  );
  return missing.length > 0 ? [`The plan's own line counts ${inWords(missing)} than this input shows.`] : [];
}
