import { definePlugin } from "@tftrace/core";
import { JsonOutputParser } from "./json-output.ts";
import { LANDMARKS } from "./landmarks.ts";
import { MAY_HOLD_CONSOLE_TEXT } from "./lines.ts";
import { PanicParser } from "./panics.ts";
import { planParsers, planReaders } from "./plan/index.ts";
import { readPlanNames } from "./plan-names.ts";
import { TextOutputParser } from "./text-output.ts";
import { vouch, vouchForError } from "./vouch.ts";

export { type ErrorMeaning, errorMeaning } from "./error-meaning.ts";
export { withoutConsoleOutput } from "./logged-text.ts";

export default definePlugin({
  name: "@tftrace/parser-console",
  apiVersion: 1,
  parsers: [
    {
      name: "console",
      description: "Console output of any version, alone or mixed into a log",
      landmarks: LANDMARKS,
      start: (context) => new TextOutputParser(context),
      vouch,
      vouchForError,
    },
    {
      name: "console-json",
      description: "The output of -json",
      wants: [{ from: ["console"] }],
      start: (context) => new JsonOutputParser(context),
    },
    {
      name: "plan-names",
      description: "The names that a plan gives to objects, by which requests are tied to resources",
      wants: MAY_HOLD_CONSOLE_TEXT,
      start: readPlanNames,
    },
    {
      name: "panic",
      description: "Go panics, of Terraform itself or of a provider",
      start: (context) => new PanicParser(context),
    },
    ...planParsers,
  ],
  documents: planReaders,
});
