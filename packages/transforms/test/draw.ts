import plugin from "../src/index.ts";

/** `"a > b > c"` is two edges: a waits for b, and b for c. */
export const edgesOf = (...chains) =>
  chains.flatMap((chain) =>
    chain.split(" > ").flatMap((from, at, names) => (names[at + 1] ? [{ from, to: names[at + 1] }] : [])),
  );

const namesIn = (chains) => [...new Set(chains.flatMap((chain) => chain.split(" > ")))];

export const logged = (...chains) => ({
  vertices: namesIn(chains).map((name) => ({ name })),
  edges: edgesOf(...chains),
});

export const walkOf = (name, ...chains) => ({ name, state: "walked", origin: "dump", spans: [], ...logged(...chains) });

export const instances = (...addresses) => addresses.map((address) => ({ address, status: "succeeded" }));

export const runOf = (chains, fields) => ({
  blocks: namesIn(chains).map((address) => ({ address })),
  dependencies: edgesOf(...chains),
  configuration: logged(...chains),
  resources: [],
  criticalPath: [],
  walks: [],
  cycles: [],
  gaps: [],
  ...fields,
});

export async function draw(run, view = {}) {
  let graph = { nodes: [], edges: [] };
  for (const { transform } of plugin.transforms) graph = await transform({ graph, run, view });
  return {
    ...graph,
    ids: graph.nodes.map(({ id }) => id),
    byId: Object.fromEntries(graph.nodes.map((node) => [node.id, node])),
    links: graph.edges.map(({ from, to }) => `${from} > ${to}`),
  };
}
