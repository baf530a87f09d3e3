// Up to 0.13 the log has a provisioner's error twice, the second time right after the first. Where standard output is
// elsewhere and stamps count whole seconds, only what the two have in common tells a command's log from the run's.
import type { FileLine } from "./file-line.ts";
import { beginsStamped } from "./header.ts";
import { FAILURE, MAX_QUOTED } from "./quoted-log.ts";
import type { RecordSorter } from "./record-sorter.ts";

const FIRST_TELLING = /eval: \*terraform\.EvalApply/;
/** The run's own records may come between the two, and again after them. It takes this many alike to make a quote. */
const PROOF = 3;

/** Passes lines on to the sorter, and holds back those that may be such a quote until the second telling shows. */
export class TwiceQuoted {
  readonly #records: RecordSorter;
  /** The words that the second telling will repeat. */
  #failure: string | undefined;
  #first: FileLine[] = [];
  #second: FileLine[] = [];
  #size = 0;
  #alike = 0;

  constructor(records: RecordSorter) {
    this.#records = records;
  }

  get isOpen(): boolean {
    return this.#failure !== undefined;
  }

  add(line: FileLine): void {
    const { text, labels } = line;
    const isMain = labels.unit === undefined && labels.sender === undefined;
    if (isMain && this.#failure !== undefined && this.#holds(line, this.#failure)) return;
    this.#records.add(line);
    const { open } = this.#records.main;
    // The words are on the record's first line, or else begin its list of errors.
    if (isMain && open?.level === "error" && line.line <= open.line + 1 && text.includes(FAILURE))
      this.#failure = FIRST_TELLING.test(open.message) ? text.slice(text.indexOf(FAILURE)).trimEnd() : undefined;
  }

  /** Passes on what is held, as the run's own. */
  flush(): void {
    const held = [...this.#first, ...this.#second];
    this.#failure = undefined;
    this.#first = [];
    this.#second = [];
    this.#size = this.#alike = 0;
    for (const line of held) this.add(line);
  }

  #holds(line: FileLine, failure: string): boolean {
    const { text } = line;
    const { quoted } = this.#records.main;
    const isSecond = this.#second.length > 0 || text.includes(failure);
    if (this.#first.length === 0 && (isSecond || !beginsStamped(text) || quoted.knows(text))) {
      if (isSecond || beginsStamped(text)) this.#failure = undefined;
      return false;
    }
    (isSecond ? this.#second : this.#first).push(line);
    this.#size += text.length;
    const isCompared = this.#second.length > 1 && beginsStamped(text);
    const isAlike = isCompared && this.#first.some((each) => each.text === text);
    if (isAlike && ++this.#alike === PROOF) {
      quoted.learn(failure, () => {
        for (const each of this.#first.splice(0, countQuoted(this.#first))) this.#records.add(each);
      });
      this.flush();
    } else if (isCompared !== isAlike || this.#size > 3 * MAX_QUOTED) this.flush();
    return true;
  }
}

/** Lines beyond the length of a quote are the run's own. */
function countQuoted(lines: readonly FileLine[]): number {
  let size = 0;
  const over = lines.findIndex(({ text }) => {
    size += text.length + 1;
    return size > MAX_QUOTED;
  });
  return over < 0 ? lines.length : over;
}
