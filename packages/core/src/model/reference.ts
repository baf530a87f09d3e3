import type { Edge, Source } from "./common.ts";

/** One place where the configuration of `from` names `to`. Both are vertices of the run's `configuration`. */
export interface Reference extends Edge {
  /**
   * `value`: what it reads becomes part of `attribute`. `count`: it decides which instances there are, as `for_each` does too.
   * `depends_on` and `replace_triggered_by`: as those arguments do. `order`: no value flows into `from`,
   * as with a provider, a provisioner or a condition.
   */
  role: "value" | "count" | "depends_on" | "replace_triggered_by" | "order";
  /**
   * Where in `from` it stands: nested blocks, the argument, and then any literal keys and positions within it,
   * such as `["ingress", "cidr_blocks", "0"]`. In a variable, local or output, `[]` is the value itself.
   * `*` is any key or position, and `for.key` in `key` or `reads` is then that same one.
   */
  attribute: string[];
  /** Set where it holds for only this key of `from`, or of the module call that sets `from`. */
  instance?: string;
  /** Which instance of `to`, or of the module that holds the output: `0`, `"a"`, `count.index`, `each.key`, or `*` for any. */
  key?: string;
  /**
   * What it reads of `to`, such as `["tags", "Name"]`, with the same words as `key` for a step that is computed. `[]` is the whole.
   * A last step `#` reads only the length or the keys.
   */
  reads: string[];
  /** Set where `attribute` is this reference and nothing more, so that each part of one is that part of the other. */
  verbatim?: boolean;
  /** Set where `attribute` takes only a part that a run chooses, so that what is named may not reach it. */
  uncertain?: boolean;
  /** Set where a `for`, a dynamic block or a template file may make several things of what is named once. */
  reused?: boolean;
  /** Set in one result of a conditional, unless the other is null or empty, and in what `try` or `coalesce` takes after a variable or a local. */
  conditional?: boolean;
  /** Set where the instance that it names need not exist: within `try` or `can`, or as an item of `a.b[*]` or of a `lookup`. */
  optional?: boolean;
  /** The keys that a later operand of `merge` sets instead, each spelled like `attribute`. A last step `*` may be any, or none. */
  overridden?: string[][];
  /** As written, with any computed index shortened: `aws_subnet.a[*].id`. */
  text: string;
  /** Absent where the reference is known from a plan's JSON. */
  source?: Source;
}
