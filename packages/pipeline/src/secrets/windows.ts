/** A piece of a long text. Only `from` to `to` is its own: the rest is shared with its neighbours, as context. */
export interface Window {
  text: string;
  from: number;
  to: number;
  /** Where `text` begins in the whole. */
  offset: number;
}

const OWN_LENGTH = 1 << 18;
/** More than the longest secret with what gives it away. */
const CONTEXT = 1 << 15;

const isLowSurrogate = (code: number) => code >= 0xdc00 && code <= 0xdfff;

/** How long a text may grow so as to hold a secret whole. Kubernetes stores objects of up to 1.5 MB. */
export const LONGEST_GROWN = 1 << 22;

/** A window and the next, as one. */
export function joined(first: Window, next: Window): Window {
  const shift = next.offset - first.offset;
  return { ...first, text: first.text.slice(0, shift) + next.text, to: shift + next.to };
}

/** Overlapping windows need no line breaks, so a log on one line takes no more memory than any other. */
export class Windows {
  #text = "";
  #from = 0;
  #offset = 0;

  /** The windows that this chunk completes. */
  write(chunk: string): Window[] {
    const windows: Window[] = [];
    this.#text += chunk;
    while (this.#text.length >= this.#from + OWN_LENGTH + CONTEXT) {
      const [text, from] = [this.#text, this.#from];
      const to = from + OWN_LENGTH - (isLowSurrogate(text.charCodeAt(from + OWN_LENGTH)) ? 1 : 0);
      windows.push({ text: text.slice(0, to + CONTEXT), from, to, offset: this.#offset });
      this.#text = text.slice(to - CONTEXT);
      this.#offset += to - CONTEXT;
      this.#from = CONTEXT;
    }
    return windows;
  }

  end(): Window {
    return { text: this.#text, from: this.#from, to: this.#text.length, offset: this.#offset };
  }
}
