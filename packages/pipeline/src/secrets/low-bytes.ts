const encoder = new TextEncoder();
/** Room for the longest text that is usual, a window of `redact`. */
const shared = new Uint8Array(1 << 19);
/** Below this, a call into the engine costs more than it saves. */
const WORTH_ENCODING = 48;

/** ASCII as it is, and any other character as some byte beyond that. */
export const byteOf = (code: number): number => (code < 0x80 ? code : 0x80 | (code & 0x7f));

/**
 * The byte of each character, valid until the next call. Strings come sliced, joined and in two widths, and a loop
 * that asks one for each character is three times as slow as a loop over bytes.
 */
export function lowBytes(text: string): Uint8Array {
  const { length } = text;
  const bytes = length <= shared.length ? shared : new Uint8Array(length);
  if (length >= WORTH_ENCODING) {
    const { read, written } = encoder.encodeInto(text, bytes);
    if (read === length && written === length) return bytes;
  }
  for (let at = 0; at < length; at++) bytes[at] = byteOf(text.charCodeAt(at));
  return bytes;
}
