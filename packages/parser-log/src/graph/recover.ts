import type { Adjacency } from "@tftrace/core";

/** Go sorts by UTF-8 bytes, which is the order of code points. JavaScript's own order differs for surrogates. */
function compareBytewise(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

const isSorted = (names: readonly string[]) =>
  names.every((name, at) => at === 0 || compareBytewise(names[at - 1] ?? "", name) <= 0);

/**
 * Rebuilds a dump that has lost its indentation.
 *
 * Vertices are sorted by name, so the last occurrence of the greatest name is that vertex's entry, and whatever
 * follows is its dependencies. Going backwards, that settles every entry. The dependency lists are sorted too, which
 * the pass does not rely on: it is the check that catches a dump that was cut, or whose names were edited.
 */
export function recoverStructure(names: readonly string[]): Adjacency | undefined {
  const graph: Adjacency = [];
  let end = names.length;
  for (const vertex of [...new Set(names)].sort(compareBytewise).reverse()) {
    const at = end > 0 ? names.lastIndexOf(vertex, end - 1) : -1;
    const dependencies = names.slice(at + 1, end);
    if (at < 0 || !isSorted(dependencies)) return undefined;
    graph.push([vertex, dependencies]);
    end = at;
  }
  return end === 0 ? graph.reverse() : undefined;
}
