import {
  type Action,
  type AttributeChange,
  type Drift,
  groupBy,
  parseVertex,
  type Resource,
  type Run,
  type StatedChange,
} from "@tftrace/core";
import { obtain } from "../collections.ts";
import { overlaps, type Path, stepsOf, unquoted } from "./paths.ts";

export interface Attribute extends AttributeChange {
  steps: Path;
  forces: boolean;
}

/** An instance that changes, or that drifted. */
export interface Subject {
  address: string;
  block: string;
  modulePath: readonly string[];
  key: string | undefined;
  /** The key of each module call around it, and then its own, without quotes. */
  keys: readonly (string | undefined)[];
  /** Undefined for one that only drifted. */
  action: Action | undefined;
  stated: StatedChange;
  /** Undefined where the input does not show them. */
  attributes: Attribute[] | undefined;
  drift: Drift | undefined;
}

const TRACED: readonly (Action | undefined)[] = ["create", "update", "replace", "delete", "forget", "read"];

/** A data source that was read while planning has no `change`. */
const isTraced = ({ action, change }: Resource) =>
  TRACED.includes(action) && (action !== "read" || change !== undefined);

export const isRevised = ({ action }: Subject): boolean => action === "update" || action === "replace";
export const comesOrGoes = ({ action }: Subject): boolean => action === "create" || action === "delete";

/** Whether any of its values is known only after apply. */
export const hasUnknowns = ({ action, attributes }: Subject): boolean =>
  action === "create" ||
  action === "replace" ||
  action === "read" ||
  (action === "update" && (attributes?.some(({ becomes }) => becomes === "unknown") ?? true));

/** Whether it gives another value than before, and one that is known now. */
export const hasNewValues = (subject: Subject): boolean =>
  isRevised(subject)
    ? (subject.attributes?.some(({ becomes }) => becomes !== "unknown") ?? true)
    : subject.action === undefined || (comesOrGoes(subject) && subject.key !== undefined);

export class Subjects {
  readonly all: readonly Subject[];
  readonly byAddress: ReadonlyMap<string, Subject>;
  readonly byBlock: ReadonlyMap<string, readonly Subject[]>;

  constructor({ resources, plan }: Run) {
    const paths = new Map<string, Path>();
    const pathOf = (path: string) => obtain(paths, path, () => stepsOf(path));
    const drifts = new Map(plan?.drift.map((drift) => [drift.address, drift]));
    const changing = resources.filter(isTraced).map((each) => subjectOf(each, drifts.get(each.address), pathOf));
    for (const { address } of changing) drifts.delete(address);
    this.all = [...changing, ...[...drifts].map(([address, drift]) => subjectOf({ address }, drift, pathOf))];
    this.byAddress = new Map(this.all.map((subject) => [subject.address, subject]));
    this.byBlock = groupBy(this.all, ({ block }) => block);
  }
}

function subjectOf(
  { address, action, change: stated = {} }: Pick<Resource, "address" | "action" | "change">,
  drift: Drift | undefined,
  pathOf: typeof stepsOf,
): Subject {
  const { block, modulePath, key } = parseVertex(address);
  const forcing = (stated.forcedBy ?? []).map(pathOf);
  const attributes = stated.attributes?.map(({ path, becomes, digest, carries, echoes }) => {
    const steps = pathOf(path);
    const forces = forcing.some((forced) => overlaps(forced, steps));
    return { path, becomes, digest, carries, echoes, steps, forces };
  });
  const keys = [...modulePath.map((call) => /\[(.*)\]$/s.exec(call)?.[1]), key].map((each) => each && unquoted(each));
  return { address, block, modulePath, key, keys, action, stated, attributes, drift };
}
