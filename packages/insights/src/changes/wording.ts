import { type Cause, type Change, type Drift, losesObject, type Resource, type Source } from "@tftrace/core";
import type { ToldChange } from "./model.ts";
import { inWords, PARTICIPLES } from "./tally.ts";

const MAX_ATTRIBUTES = 4;

const REASONS = new Map([
  ["replace_because_tainted", "it is tainted"],
  ["replace_by_request", "that was requested with -replace"],
  ["replace_by_triggers", "something in its replace_triggered_by changes"],
  ["delete_because_no_resource_config", "its block is no longer in the configuration"],
  ["delete_because_no_module", "its module is no longer in the configuration"],
  ["delete_because_no_move_target", "it was moved to an address that is not in the configuration"],
  ["delete_because_wrong_repetition", "its block has gained or lost count or for_each"],
  ["delete_because_count_index", "count no longer reaches its index"],
  ["delete_because_each_key", "its key is no longer in for_each"],
  ["delete_because_enabled_false", "enabled is false"],
  ["read_because_config_unknown", "its arguments are not known yet"],
  ["read_because_dependency_pending", "it depends on something with changes pending"],
  ["read_because_check_nested", "it is part of a check"],
]);

const at = (source: Source | undefined) => (source ? ` (${source.file}:${source.line})` : "");
const some = (paths: Iterable<string>) => inWords([...new Set(paths)], MAX_ATTRIBUTES);
const verb = (subjects: readonly string[], one: string, many: string) => (subjects.length === 1 ? one : many);

export const isForcing = (path: string, forcedBy: readonly string[]): boolean =>
  forcedBy.some((forced) => path === forced || path.startsWith(`${forced}.`) || path.startsWith(`${forced}[`));

/** The root that a change is told under: the first, unless that is not known to be what replaces it. */
export const mainRoot = ({ change }: Resource): string | undefined =>
  change?.unexplained ? undefined : change?.roots?.[0];

const told = ({ address, action, source }: Resource, what: string, why?: string): ToldChange => ({
  address,
  action,
  source,
  what,
  why,
});

const done = ({ action = "no-op", change }: Resource) =>
  `is ${PARTICIPLES.get(action)}${action === "replace" && change?.createFirst ? " (the new one first)" : ""}`;

/** A change by what the plan says of it alone. */
export function tellAlone(resource: Resource, drift?: Drift): ToldChange {
  const { action, change = {} } = resource;
  const undoes = change.origin === "drift";
  if (action === "delete" && !losesObject(resource)) return tellDeposed(resource, change.deposed?.[0]);
  if (action === "forget") return told(resource, "is forgotten: it leaves the state, and is not destroyed");
  if (action === "update") {
    const paths = change.edited ?? change.attributes?.map(({ path }) => path) ?? [];
    const what = paths.length > 0 ? `is updated: ${some(paths)}` : "is updated";
    return told(resource, what, undoes ? "to undo a change made outside Terraform" : undefined);
  }
  if (action === "create" && drift?.deleted)
    return told(resource, "is created again", "because it was deleted outside Terraform");
  const reason = REASONS.get(change.reason ?? "") ?? describeForcing(change);
  return told(resource, done(resource), reason && `because ${reason}`);
}

function describeForcing({ forcedBy = [], attributes = [], origin, edited = [] }: Change): string | undefined {
  if (forcedBy.length === 0) return undefined;
  const all = attributes.filter(({ path }) => isForcing(path, forcedBy));
  const own = all.filter(({ path }) => edited.includes(path));
  const forcing = own.length > 0 ? own : all;
  const paths = forcing.length > 0 ? [...new Set(forcing.map(({ path }) => path))] : forcedBy;
  if (origin === "drift" && own.length > 0)
    return `${some(paths)} ${verb(paths, "was", "were")} changed outside Terraform`;
  const isUnknown = forcing.length > 0 && forcing.every(({ becomes }) => becomes === "unknown");
  return `${some(paths)} ${isUnknown ? `${verb(paths, "is", "are")} known only after apply` : verb(paths, "changes", "change")}`;
}

/** An instance as the start of a chain. Its own edit need not be what replaces it. */
export function tellRoot(resource: Resource, drift: Drift | undefined): ToldChange {
  const { edited, origin, inferred } = resource.change ?? {};
  if (origin && mainRoot(resource) === resource.address) return tellAlone(resource, drift);
  if (origin !== "edit" && drift) return { ...tellDrift(drift), source: resource.source };
  const what = `${inferred ? "probably " : ""}has an edit of its own${edited ? `: ${some(edited)}` : ""}`;
  return { ...told(resource, what), action: undefined };
}

export function tellDrift({ address, deleted, attributes }: Drift): ToldChange {
  return {
    address,
    what: `was ${deleted ? "deleted" : "changed"} outside Terraform${attributes ? `: ${some(attributes)}` : ""}`,
  };
}

export const tellDeposed = (resource: Resource, key: string | undefined): ToldChange => ({
  deposed: true,
  ...told(
    resource,
    `has its deposed object${key ? ` ${key}` : ""} destroyed`,
    "because an earlier replacement left it behind",
  ),
  action: "delete",
});

/** A change as the effect of one of its causes. `inFull` adds the locals, variables and outputs on the way. */
export function tellEffect(resource: Resource, cause: Cause, { inFull = false } = {}): ToldChange {
  const because = `${cause.inferred ? "probably " : ""}because ${describeCause(cause, inFull)}`;
  if (resource.action !== "replace" || cause.forces) return told(resource, done(resource), because);
  const forcing =
    mainRoot(resource) === resource.address ? undefined : resource.change?.causes?.find(({ forces }) => forces);
  const { what, why = "for another reason" } = forcing ? tellEffect(resource, forcing) : tellAlone(resource);
  return told(resource, what, `${why}; it also changes ${because}`);
}

function describeCause({ address, kind, attribute, reads, source, through = [] }: Cause, inFull: boolean): string {
  if (kind === "pending") {
    const [module] = through;
    return module
      ? `the depends_on of ${module.vertex}${at(source)} makes it wait for ${address}`
      : `it waits for ${address}${at(source)}`;
  }
  const target = reads ? `${address}.${reads}` : address;
  const steps = inFull ? through.map(({ vertex, source }) => vertex + at(source)) : [];
  const way = steps.length > 0 ? `, through ${steps.join(", ")}` : "";
  if (kind === "trigger") return `its replace_triggered_by${at(source)} names ${target}`;
  const subject = kind === "count" ? "count or for_each" : (attribute ?? "an argument");
  return `${subject}${at(source)} refers to ${target}${way}`;
}

/** What happens to it in the state alone. */
export function tellStateChanges(resource: Resource): ToldChange[] {
  const { action, imported, change } = resource;
  const all: (ToldChange | false)[] = [
    action === "forget" && tellAlone(resource),
    (action === "import" || imported === true) && { ...told(resource, "is imported"), action: "import" },
    change?.movedFrom !== undefined && { ...told(resource, `is moved from ${change.movedFrom}`), action: "no-op" },
  ];
  return all.filter((each) => each !== false);
}
