import { partitionPoint } from "@tftrace/core";
import type { Registry } from "../plugins/registry.ts";
import type { FileLine } from "../read/file-line.ts";
import { RecordReader } from "../read/record-reader.ts";
import type { Stretch } from "./stretches.ts";
import { LONGEST_GROWN } from "./windows.ts";

/** Lines of one writer as the wrappers give them, joined. */
export interface Passage {
  text: string;
  /** Where a stretch of the text stands in the file: in pieces, without the prefixes and breaks that lie between. */
  inFile<T extends Stretch>(stretch: T): T[];
  /** Has all of it shown again with the next passage. */
  keep(): void;
}

/** As many lines as the longest private key has are shown again with the next passage. */
const OVERLAP = 1 << 13;
const PASSAGE_LENGTH = 1 << 17;

function passageOf(lines: readonly FileLine[]): Omit<Passage, "keep"> {
  let length = 0;
  const starts = lines.map(({ text }) => {
    length += text.length + 1;
    return length - text.length - 1;
  });
  return {
    text: lines.map(({ text }) => text).join("\n"),
    inFile(stretch) {
      const pieces: (typeof stretch)[] = [];
      for (let index = partitionPoint(starts, (start) => start <= stretch.start) - 1; ; index++) {
        const [line, from = 0] = [lines[index], starts[index]];
        if (!line || from >= stretch.end) return pieces;
        const spans = line.stretches(Math.max(0, stretch.start - from), Math.min(line.text.length, stretch.end - from));
        pieces.push(...spans.map((span) => ({ ...stretch, ...span })));
      }
    },
  };
}

function tailOf(lines: readonly FileLine[]): FileLine[] {
  let length = 0;
  const tooFar = lines.findLastIndex(({ text }) => {
    length += text.length + 1;
    return length > OVERLAP;
  });
  return lines.slice(tooFar + 1);
}

/** Shows what a file says once it is unwrapped. Lines that no wrapper had to see are left out: they read as they stand. */
export class Passages {
  readonly #reader: RecordReader;
  readonly #onPassage: (passage: Passage) => void;
  readonly #writers = new Map<string, { lines: FileLine[]; hasNews: boolean }>();
  #held = 0;

  constructor(registry: Registry, onPassage: (passage: Passage) => void) {
    this.#onPassage = onPassage;
    this.#reader = new RecordReader(registry, { unwrapped: (line) => this.#add(line) });
  }

  write(text: string): void {
    this.#reader.write(text);
  }

  end(): void {
    this.#reader.end();
    this.flush();
  }

  flush(): void {
    this.#held = 0;
    for (const writer of this.#writers.values()) {
      if (!writer.hasNews) continue;
      const { lines } = writer;
      const passage = passageOf(lines);
      writer.lines = tailOf(lines);
      const keep = () => {
        if (passage.text.length < LONGEST_GROWN) writer.lines = lines;
      };
      this.#onPassage({ ...passage, keep });
      writer.hasNews = false;
    }
  }

  #add(line: FileLine): void {
    const { sender = "", unit = "", stdout = false } = line.labels;
    const key = `${sender}\n${unit}\n${stdout}`;
    const writer = this.#writers.get(key) ?? { lines: [], hasNews: true };
    this.#writers.set(key, writer);
    writer.lines.push(line);
    writer.hasNews = true;
    this.#held += line.text.length + 1;
    if (this.#held >= PASSAGE_LENGTH) this.flush();
  }
}
