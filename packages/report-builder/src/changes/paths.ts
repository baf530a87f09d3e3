/** The way to a part of a value. `*` stands for any one step. */
export type Path = readonly string[];

const STEP = /[^.[\]"]+|\["((?:[^"\\]|\\.)*)"\]/g;

/** Takes apart an attribute path as a change spells it: `tags["a.b"]`. */
export const stepsOf = (path: string): Path =>
  path.includes("[") ? [...path.matchAll(STEP)].map(([step, key]) => key ?? step) : path.split(".");

export const unquoted = (key: string): string => (key[0] === '"' ? key.slice(1, -1) : key);

export const isPosition = (step: string): boolean => /^\d+$/.test(step);

/**
 * What is left of `inner` below `outer`: nothing, if `inner` holds `outer`. Undefined if the two part ways.
 * A change's path has no positions in lists, so a position that only one of them has is passed over.
 */
export function below(outer: Path, inner: Path): Path | undefined {
  let [at, innerAt] = [0, 0];
  while (at < outer.length && innerAt < inner.length) {
    const [mine = "", theirs = ""] = [outer[at], inner[innerAt]];
    if (mine === theirs || mine === "*" || theirs === "*") [at, innerAt] = [at + 1, innerAt + 1];
    else if (isPosition(mine) && !isPosition(theirs)) at++;
    else if (isPosition(theirs) && !isPosition(mine)) innerAt++;
    else return undefined;
  }
  return inner.slice(innerAt);
}

/** Whether `inner` is `outer`, or a part of it. */
export const holds = (outer: Path, inner: Path): boolean => outer.every((step, at) => step === inner[at]);

/** Whether one holds the other. */
export const overlaps = (a: Path, b: Path): boolean => below(a, b) !== undefined;
