import type { ParsedEvent, Status } from "@tftrace/core";

const FILE = /^(\S+\.(?:tftest|tofutest)\.(?:hcl|json))\.\.\. /;
const RUN = /^ {0,2}run "([^"]+)"\.\.\. (\w+)/;

export const TEST_STATUSES = new Map<string | undefined, Status>([
  ["pass", "succeeded"],
  ["fail", "failed"],
  ["error", "failed"],
  ["skip", "skipped"],
  ["pending", "skipped"],
]);

export const isTestLine = (text: string): boolean => FILE.test(text) || RUN.test(text);

/** Follows the text of `terraform test`, which names a file once and then its run blocks. */
export class TestRuns {
  #file: string | undefined;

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
