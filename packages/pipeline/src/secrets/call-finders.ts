import type { FoundSecret, SecretContext } from "@tftrace/core";
import { isChecked, prepare } from "../plugins/driver.ts";
import type { Registry } from "../plugins/registry.ts";
import type { CallableFinder } from "./finders.ts";

const GRADES = ["credential", "secret", "suspect", "opaque"];

function checked(found: FoundSecret, text: string): FoundSecret {
  const { start, end, value, kind, grade, lead } = found ?? {};
  if (!Number.isInteger(start) || !Number.isInteger(end) || start < 0 || end < start || end > text.length) {
    throw new Error("each secret must have a start and an end that lie within the text.");
  }
  if (![value, kind].every((field) => field === undefined || typeof field === "string")) {
    throw new Error("a secret's value and kind must be strings.");
  }
  if (grade !== undefined && !GRADES.includes(grade)) throw new Error(`a grade must be one of ${GRADES.join(", ")}.`);
  // A finder may well have had a field of that name for its own use.
  return { start, end, value, kind, grade, lead: typeof lead === "string" ? lead : undefined };
}

/** The registry's finders, each called through the driver. */
export const callableFinders = ({ secrets }: Registry): CallableFinder[] =>
  secrets.map((finder) => {
    const find = (context: SecretContext): FoundSecret[] => {
      const found = finder.entry.find(context);
      if (!found?.[Symbol.iterator]) throw new Error("find() must return a list of secrets, and must not be async.");
      if (isChecked(finder)) return Array.from(found, (each) => checked(each, context.text));
      return Array.isArray(found) ? found : [...found];
    };
    // Each context is made for one call, so it needs no copy.
    return { entry: finder.entry, find: prepare(finder, "find", find, (context) => context) };
  });
