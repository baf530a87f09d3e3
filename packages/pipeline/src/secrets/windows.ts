/** A piece of a long text. Only `from` to `to` is its own: the rest is shared with its neighbours, as context. */
export interface Window {
  text: string;
  from: number;
  to: number;
}

const OWN_LENGTH = 1 << 18;
/** More than the longest secret with what gives it away. */
const CONTEXT = 1 << 15;

const isLowSurrogate = (code: number) => code >= 0xdc00 && code <= 0xdfff;

/** Overlapping windows need no line breaks, so a log on one line takes no more memory than any other. */
export async function* windows(chunks: AsyncIterable<string>): AsyncIterable<Window> {
  let text = "";
  let from = 0;
  for await (const chunk of chunks) {
    text += chunk;
    while (text.length >= from + OWN_LENGTH + CONTEXT) {
      const to = from + OWN_LENGTH - (isLowSurrogate(text.charCodeAt(from + OWN_LENGTH)) ? 1 : 0);
      yield { text: text.slice(0, to + CONTEXT), from, to };
      text = text.slice(to - CONTEXT);
      from = CONTEXT;
    }
  }
  yield { text, from, to: text.length };
}
