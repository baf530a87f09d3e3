import { type ExporterContext, printable } from "@tftrace/core";
import { summarize, summarizeStack } from "@tftrace/insights";
import { script, scriptHash, style, styleHash } from "@tftrace/page/assets";
import { escape as escapeHtml } from "html-escaper";
import { pageJson } from "./page-data.ts";

/** Only our own script and stylesheet run, nothing can be fetched, and no string can be parsed as markup. */
const POLICY = [
  "default-src 'none'",
  `script-src '${scriptHash}'`,
  `style-src '${styleHash}'`,
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
].join("; ");

/** A plugin that overrides this format may count on one string, and has `runsOnDisk` only if it has said `runsInTurn`. */
export async function render(context: ExporterContext): Promise<string | AsyncIterable<string>> {
  if (context.runsOnDisk) return pieces(context);
  let page = "";
  for await (const piece of pieces(context)) page += piece;
  return page;
}

/** What stands in `#page` is replaced by the script. It is all there is where a host, such as Jenkins, blocks scripts. */
async function* pieces(context: ExporterContext): AsyncIterable<string> {
  const { report, run } = context;
  const { title, verdict, changes } = summarize(run);
  const lead = [summarizeStack(report, run)?.verdict, changes?.headline].filter((line) => line !== undefined);
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text(`${title}: ${run.outcome}`)}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<div id="page"><main class="unscripted">
<h1>${text(verdict)}</h1>
${lead.map((line) => `<p>${text(line)}</p>\n`).join("")}\
${run.findings.map(({ level, message }) => `<p>${level}: ${text(message)}</p>\n`).join("")}\
<p>The rest of this page needs its script. Save the file and open it in a browser.</p>
</main></div>
<script id="data" type="application/json">`;
  for await (const json of pageJson(context)) yield json.replaceAll("<", "\\u003c");
  yield `</script>
<script>${script}</script>
</body>
</html>
`;
}

const text = (value: string) => escapeHtml(printable(value));
