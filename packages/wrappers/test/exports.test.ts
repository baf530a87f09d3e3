import { answerOf, recorded, reportOf } from "@tftrace/harness";
import { expect, test } from "vitest";

const text = recorded("failure-tf-1.15.5-merged");
const lines = text.trimEnd().split("\n");
const at = (index) => 1_935_000_000_000 + index;
const each = (wrap) => `${lines.map(wrap).join("\n")}\n`;
const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;

const FORMS = {
  "CSV that quotes where it must": `timestamp,message\n${each((line, i) => `${at(i)},${/[",]/.test(line) ? quoted(line) : line}`)}`,
  "CSV whose messages keep their break": `"Message","Date"\n${each((line, i) => `${quoted(`${line}\n`)},${at(i)}`)}`,
  "the AWS CLI's text": each((line, i) => `EVENTS\t${at(i)}\t${line}${i % 2 ? "\n" : ""}\t${at(i)}`),
  "a Markdown table": each((line, i) => `| ${at(i)} | ${line.padEnd(120)} |`),
  "journald's lists of bytes": each((line) =>
    JSON.stringify({ MESSAGE: /^\d/.test(line) ? line : [...Buffer.from(`\x1b[0m${line}`)], _PID: "7" }),
  ),
  "a bare name in brackets": each((line) => `[prod] ${line}`),
};

test.each(Object.entries(FORMS))("gives the same answer from %s", async (_, form) => {
  expect(answerOf(await reportOf(form))).toEqual(answerOf(await reportOf(text)));
});

test("refuses a log that is newest first", async () => {
  await expect(reportOf(`${lines.toReversed().join("\n")}\n`)).rejects.toThrow("newest first");
});
