import type { HttpMessage } from "@tftrace/core";

/** A provider logs a few dozen keys over and over. A damaged log could have a new one in each line. */
const MAX_REMEMBERED = 1000;

/** Reads the headers and body of a message that was logged as fields. `headerOf` gives the header that a key stands for. */
export function messageReader(bodyKey: string, headerOf: (key: string) => string | undefined) {
  const names = new Map<string, string>();
  const nameOf = (key: string) => {
    const known = names.get(key);
    if (known !== undefined) return known;
    // A slice would keep its whole chunk of the log alive.
    const own = structuredClone(key);
    const name = headerOf(own) ?? "";
    if (names.size >= MAX_REMEMBERED) names.clear();
    names.set(own, name);
    return name;
  };
  const headersIn = (fields: ReadonlyMap<string, string>) => {
    const headers: HttpMessage["headers"] = [];
    for (const [key, value] of fields) {
      const name = nameOf(key);
      if (name) headers.push({ name, value });
    }
    // Go logs them in the order of a map, which differs each time.
    return headers.sort((a, b) => (a.name < b.name ? -1 : 1));
  };
  return (fields: ReadonlyMap<string, string>, withHeaders = true): HttpMessage => ({
    headers: withHeaders ? headersIn(fields) : [],
    body: fields.get(bodyKey)?.trim() || undefined,
  });
}
