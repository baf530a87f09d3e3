import { type Action, parseVertex } from "@tftrace/core";
import { ADDRESS } from "../lines.ts";
import type { Planned } from "./planned.ts";

type Meaning = [action: Action | "drifted" | "vanished", reason?: string];

const VERBS: [phrase: string, meaning: Meaning][] = [
  ["will be created", ["create"]],
  ["will be updated in-place", ["update"]],
  ["will be destroyed", ["delete"]],
  ["will be read during apply", ["read"]],
  ["will be imported", ["import"]],
  ["will no longer be managed|will be removed from", ["forget"]],
  ["must be replaced", ["replace", "replace_because_cannot_update"]],
  ["is tainted, so (?:it )?must be replaced", ["replace", "replace_because_tainted"]],
  ["will be replaced, as requested", ["replace", "replace_by_request"]],
  ["will be replaced due to changes in replace_triggered_by", ["replace", "replace_by_triggers"]],
  ["has moved to", ["no-op"]],
  ["has (?:been )?changed", ["drifted"]],
  ["has been deleted", ["vanished"]],
];

const NOTES: [pattern: RegExp, reason: string][] = [
  [/^because .* was moved to .*, which is not in configuration/, "delete_because_no_move_target"],
  [/^because (?:module\.[^.[ ]+(?:\[.*\])?\.?)+ is not in configuration/, "delete_because_no_module"],
  [/^because .* is not in configuration/, "delete_because_no_resource_config"],
  [/^because resource (?:uses|does not use) /, "delete_because_wrong_repetition"],
  [/^because index .* is out of range for count/, "delete_because_count_index"],
  [/^because key .* is not in for_each map/, "delete_because_each_key"],
  [/^because enabled is false/, "delete_because_enabled_false"],
  [/^config refers to values not yet known/, "read_because_config_unknown"],
  [/^depends on a resource or a module with changes pending/, "read_because_dependency_pending"],
  [/^config will be reloaded to verify a check block/, "read_because_check_nested"],
];

const SUBJECT = String.raw`# (${ADDRESS})(?: \(deposed(?: object)? ?(\w*)\))? `;
export const HEADING_START = `${SUBJECT}(?:${VERBS.map(([phrase]) => `(${phrase})`).join("|")})`;
const HEADING = new RegExp(`^${HEADING_START}`, "u");
const LEADING_ADDRESS = new RegExp(`^ (${ADDRESS})`, "u");
const MOVED_FROM = new RegExp(`^moved from (${ADDRESS})`, "u");

/** An entry of the plan, or of the list of what changed outside Terraform. */
export type Heading = Omit<Planned, "action"> & { action: Meaning[0] };

/** `# a.b must be replaced`, without its indentation. */
export function readHeading(text: string): Heading | undefined {
  const [start = "", subject, deposed, ...verbs] = HEADING.exec(text) ?? [];
  const [action, reason] = VERBS[verbs.findIndex((verb) => verb !== undefined)]?.[1] ?? [];
  const address = action === "no-op" ? LEADING_ADDRESS.exec(text.slice(start.length))?.[1] : subject;
  if (!address || !action) return undefined;
  const { block, type } = parseVertex(address);
  if (type === undefined) return undefined;
  const movedFrom = action === "no-op" ? subject : undefined;
  const stated = { reason, movedFrom, deposed: deposed === undefined ? undefined : [deposed] };
  return { address, block, type, action, imported: action === "import" || undefined, stated };
}

/** The heading, with what a line below it adds: `# (because index [2] is out of range for count)`. */
export function withNote(heading: Heading, text: string): Heading {
  const note = text.slice("# (".length);
  const reason = NOTES.find(([pattern]) => pattern.test(note))?.[1] ?? heading.stated.reason;
  const movedFrom = MOVED_FROM.exec(note)?.[1] ?? heading.stated.movedFrom;
  const imported = note.startsWith("imported from") || heading.imported;
  return { ...heading, imported, stated: { ...heading.stated, reason, movedFrom } };
}
