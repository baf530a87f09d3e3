import { type Evidence, partitionPoint, printable } from "@tftrace/core";
import { comparePlaces, type Edit, type FileSpot, type Redactor } from "@tftrace/pipeline/internal";
import { ESCAPES } from "@tftrace/wrappers/escapes";
import { literalPattern } from "../../search.ts";
import { afterEdits, RowStarts } from "./row-starts.ts";

/** A line of the log, or a piece of a long one. Its place is that in the file as the user has it. */
export interface Row extends Pick<Evidence, "line" | "column"> {
  /** Counts all rows, from 0. */
  id: number;
  text: string;
}

/** What `tftrace redact` writes, in rows. It holds no unmasked text. */
export class MaskedLog {
  readonly text: string;
  readonly #starts: readonly FileSpot[];

  private constructor(text: string, starts: readonly FileSpot[]) {
    this.text = text;
    this.#starts = starts;
  }

  /** The redactor has studied the log already. */
  static async of(chunks: AsyncIterable<string>, redactor: Redactor): Promise<MaskedLog> {
    const starts = new RowStarts();
    const edits: Edit[] = [];
    redactor.onEdit = (edit) => edits.push(edit);
    async function* split() {
      for await (const chunk of chunks) {
        starts.write(chunk);
        yield chunk;
      }
    }
    const masked: string[] = [];
    for await (const chunk of redactor.redact(split())) masked.push(chunk);
    return new MaskedLog(masked.join(""), afterEdits(starts.end(), edits));
  }

  get length(): number {
    return this.#starts.length;
  }

  row(id: number): Row {
    const { line = 0, column = 0 } = this.#starts[id] ?? {};
    return { id, line, column, text: printable(this.#shown(id).replaceAll("\r", " ").trimEnd()) };
  }

  /** The row that holds a place. */
  rowAt(place: Evidence): number {
    const after = partitionPoint(this.#starts, (start) => comparePlaces(start, place) <= 0);
    return Math.max(0, after - 1);
  }

  /** Those of the rows in which the text begins, in any case. It may go on in the next piece of a long line. */
  find(text: string, among: Uint32Array): Uint32Array {
    const pattern = literalPattern(text);
    return among.filter((id) => {
      const goesOn = (this.#starts[id + 1]?.column ?? 1) > 1;
      return pattern.test(this.#shown(id) + (goesOn ? this.#shown(id + 1).slice(0, text.length - 1) : ""));
    });
  }

  #shown(id: number): string {
    const text = this.text.slice(this.#starts[id]?.offset, this.#starts[id + 1]?.offset);
    return text.includes("\x1b") ? text.replace(ESCAPES, "") : text;
  }
}
