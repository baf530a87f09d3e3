import { definePlugin } from "@tftrace/core";
import { CiPrefixes, ciCommands } from "./ci.ts";
import { CsvRows } from "./csv.ts";
import { escapes } from "./escapes.ts";
import { Fields } from "./fields.ts";
import { HeadedFiles } from "./files.ts";
import { GistTable } from "./gist.ts";
import { journald } from "./journald.ts";
import { Learning } from "./learning.ts";
import { MarkdownFences } from "./markdown.ts";
import { Prefixes } from "./prefix/prefixes.ts";
import { LANDMARKS } from "./terragrunt/entry.ts";
import { TerragruntParser } from "./terragrunt/parser.ts";
import { TerragruntLines } from "./terragrunt/wrapper.ts";
import { UNSTAMPED_LANDMARKS, unstamped } from "./unstamped.ts";
import { powerShell } from "./windows/wrapper.ts";

export default definePlugin({
  name: "@tftrace/wrappers",
  apiVersion: 1,
  wrappers: [
    {
      name: "files",
      description: "The files of a zip archive, or others that each have a heading",
      start: (context) => new HeadedFiles(context),
    },
    {
      name: "csv",
      description: "CSV or TSV with a column for the message, as log services export them",
      start: (context) => new CsvRows(context),
    },
    {
      name: "ci",
      description: "The line prefixes of GitHub Actions, Azure DevOps, GitLab, Jenkins and CloudWatch",
      start: (context) => new CiPrefixes(context),
    },
    { name: "journald", description: "What journalctl prints in place of a coloured line", start: journald },
    {
      name: "powershell",
      description: "Windows PowerShell's banner, wrapped lines, and box characters in the wrong code page",
      start: powerShell,
    },
    {
      name: "escapes",
      description: "Colour codes, no-break spaces, and the hidden marks of CI systems",
      start: escapes,
    },
    { name: "gist", description: "A gist's page, copied as a table", start: (context) => new GistTable(context) },
    { name: "ci-commands", description: "A CI system's own lines, such as ##[group]", start: ciCommands },
    {
      name: "fields",
      description: "Lines of JSON or logfmt that hold the text in one field",
      last: true,
      start: (context) => new Learning(new Fields(context)),
    },
    {
      name: "prefix",
      description: "Any prefix, found from where Terraform's own lines begin",
      last: true,
      start: (context) => new Learning(new Prefixes(context)),
    },
    {
      name: "terragrunt",
      landmarks: LANDMARKS,
      description: "Terragrunt's formats, and its units",
      last: true,
      start: (context) => new TerragruntLines(context),
    },
    {
      name: "unstamped",
      landmarks: UNSTAMPED_LANDMARKS,
      description: "The walker's records, without their stamps",
      last: true,
      start: unstamped,
    },
    {
      name: "markdown",
      description: "The prose around a fenced log",
      last: true,
      start: (context) => new MarkdownFences(context),
    },
  ],
  parsers: [
    {
      name: "terragrunt",
      description: "What Terragrunt says of its units: the queue, failures, and those that never ran",
      wants: [{ from: ["plugin"] }],
      start: (context) => new TerragruntParser(context),
    },
  ],
});
