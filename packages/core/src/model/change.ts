import type { Action, Evidence, Source } from "./common.ts";

/** What a plan says of one instance. It holds the names of attributes, and never a value. */
export interface StatedChange {
  /** Terraform's own `action_reason`, such as `replace_because_tainted`, also when read from the console. */
  reason?: string;
  /** Absent where the input does not show them. Of a new object or a deferred read, only the unknown ones. */
  attributes?: AttributeChange[];
  /** The attribute paths that force the replacement. */
  forcedBy?: string[];
  /** What set off its `replace_triggered_by`, where a log names that. */
  triggeredBy?: string;
  /** Set where the new object is made before the old one is destroyed. */
  createFirst?: boolean;
  movedFrom?: string;
  /** The keys of objects that are left over from a failed replacement, and are to be destroyed. */
  deposed?: string[];
  /** Set beside `deposed` where the action is `delete`, and is that of the current object too. */
  currentToo?: boolean;
  /** Another instance whose old values are the new values of this one, as after a rename or a shift of `count`. */
  resembles?: string;
}

export interface AttributeChange {
  /** Such as `tags.Name` or `ingress.cidr_blocks`, without positions in lists. An unusual key is written `tags["a.b"]`. */
  path: string;
  /** `unknown`: known after apply. `hidden`: sensitive, so that the console does not show which of these it is. */
  becomes: "known" | "unknown" | "absent" | "hidden";
  /** Sixteen bits of a hash of its new value: enough to notice that value again, too few to reveal it. */
  digest?: number;
  /** The new values of other changes that stand in it where their old ones stood, and how much of its change each makes. */
  carries?: { digest: number; percent: number }[];
  /** An attribute of another change that had the same value, and so may be what this one refers to. */
  echoes?: { address: string; path: string };
}

/** Why an instance changes, as far as the inputs tell. */
export interface Change extends StatedChange {
  /** The changes that lead directly to this one: at most 20, those that force it first. */
  causedBy?: string[];
  /** How each of `causedBy` does so. */
  causes?: Cause[];
  /** Where those chains begin; itself, if it was edited. At most 20, those that force it first. */
  roots?: string[];
  /** Set where it is among its own roots. `edit` stands for whatever is not drift, a variable or a flag included. */
  origin?: "edit" | "drift";
  /** The attribute paths that no other change accounts for, where it is among its own roots. */
  edited?: string[];
  /** Set where a chain rests on less than references. */
  inferred?: boolean;
  /** Set where none of `roots` is known to be what forces the replacement. */
  unexplained?: boolean;
  /** Set where an earlier run of the file applied the same change. */
  returned?: { run: number; attributes: string[] };
}

export interface Cause {
  /** An instance that changes, or that drifted. */
  address: string;
  /**
   * `value`: `attribute` takes a value from it. `count`: it decides which instances there are.
   * `trigger`: `replace_triggered_by` names it. `pending`: a read is put off until it has changed.
   */
  kind: "value" | "count" | "trigger" | "pending";
  attribute?: string;
  /** Set where it forces the replacement. */
  forces?: boolean;
  /** The attribute of `address` that is read. */
  reads?: string;
  /** Where the reference stands. */
  source?: Source;
  /** The locals, variables and outputs on the way, nearest first. Of `pending`, the module whose `depends_on` it is. */
  through?: { vertex: string; source?: Source }[];
  inferred?: boolean;
}

/** What a plan says of itself. */
export interface Plan {
  /** The figures of its own `Plan:` line, in which a replacement counts as one to add and one to destroy. */
  totals?: PlanTotals;
  /** Set where `-target` or `-exclude` is in effect. */
  targeted?: { addresses: string[]; evidence: Evidence };
  /** What changed outside Terraform. */
  drift: Drift[];
}

export interface PlanTotals {
  add: number;
  change: number;
  destroy: number;
}

export interface Drift {
  address: string;
  /** Set where the object is gone. */
  deleted?: boolean;
  /** Absent where the input does not show them. */
  attributes?: string[];
  evidence: Evidence;
}

export type PlanEvent =
  /** Several of these may each tell a part of one instance's change. */
  | { kind: "change"; address: string; action?: Action; imported?: boolean; change: StatedChange }
  | ({ kind: "drift" } & Omit<Drift, "evidence">)
  | { kind: "plan"; totals?: PlanTotals; targeted?: boolean };
