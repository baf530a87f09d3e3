import type { ParsedEvent, Status, Teardown } from "@tftrace/core";
import { ADDRESS } from "./lines.ts";

const FILE_NAME = String.raw`\S+\.(?:tftest|tofutest)\.(?:hcl|json)`;
const FILE = new RegExp(String.raw`^(${FILE_NAME})\.\.\. `);
const RUN = /^ {0,2}run "([^"]+)"\.\.\. (\w+)/;

export const TEST_STATUSES = new Map<string | undefined, Status>([
  ["pass", "succeeded"],
  ["fail", "failed"],
  ["error", "failed"],
  ["skip", "skipped"],
  ["pending", "skipped"],
]);

export const isTestLine = (text: string): boolean => FILE.test(text) || RUN.test(text);

export const LEFT_BEHIND = /^(?:Terraform|OpenTofu) left the following resources in state/;

/** What the list under that heading says. */
export function leftBehind(text: string): Teardown | undefined {
  if (!LEFT_BEHIND.test(text)) return undefined;
  const left = [...text.matchAll(new RegExp(String.raw`\s- (${ADDRESS})`, "gu"))].flatMap(
    ([, address]) => address ?? [],
  );
  return { file: new RegExp(FILE_NAME).exec(text)?.[0], left };
}

/** Follows the text of `terraform test`, which names a file once and then its run blocks. */
export class TestRuns {
  #file: string | undefined;

  get file(): string | undefined {
    return this.#file;
  }

  /** A line about a file has no event of its own, but is the console's all the same. */
  read(text: string): ParsedEvent | undefined {
    if (!text.includes("... ")) return undefined;
    const [, file] = FILE.exec(text) ?? [];
    if (file) {
      this.#file = file;
      return { kind: "form", form: "console" };
    }
    const [, name, word] = RUN.exec(text) ?? [];
    const status = TEST_STATUSES.get(word);
    if (name === undefined || !status) return undefined;
    return { kind: "test", test: { file: this.#file, name }, status };
  }
}
