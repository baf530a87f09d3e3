import { contractEdges, neighbours, parseVertex, type Run } from "@tftrace/core";
import { type Span, toAttributes } from "./protocol.ts";

/** OpenTelemetry's default limit. Without one, two large `count` blocks would need a link for every pair. */
const MAX_LINKS = 128;

/** Links the span of each instance to those of the instances that it depends on in the configuration. */
export function linkDependencies(run: Run, spanOf: ReadonlyMap<string, Span>): void {
  const instances = [...spanOf].map(([address, span]) => ({ ...parseVertex(address), span }));
  const inScope = new Map<string, Span[]>();
  for (const { block, modulePath, span } of instances) {
    for (let depth = 0; depth <= modulePath.length; depth++) {
      const key = scope(block, modulePath.slice(0, depth));
      if (!inScope.get(key)?.push(span)) inScope.set(key, [span]);
    }
  }

  const blocks = new Set(instances.map(({ block }) => block));
  const needs = neighbours(contractEdges(run.dependencies, (block) => blocks.has(block)));
  const attributes = toAttributes({ "tftrace.link": "depends_on" });
  for (const { block, modulePath, span } of instances) {
    const links: NonNullable<Span["links"]> = [];
    let dropped = 0;
    for (const needed of needs.get(block) ?? []) {
      // Within a module that has several instances, each depends only on its own resources.
      const targets = inScope.get(scope(needed, modulePath.slice(0, sharedModules(block, needed)))) ?? [];
      const kept = targets.slice(0, MAX_LINKS - links.length);
      for (const { traceId, spanId } of kept) links.push({ traceId, spanId, attributes });
      dropped += targets.length - kept.length;
    }
    if (links.length > 0) span.links = links;
    if (dropped > 0) span.droppedLinksCount = dropped;
  }
}

const scope = (block: string, modulePath: readonly string[]) => `${block} ${modulePath.join(".")}`;

function sharedModules(a: string, b: string): number {
  const [pathA, pathB] = [parseVertex(a).modulePath, parseVertex(b).modulePath];
  const firstDifferent = pathA.findIndex((call, depth) => call !== pathB[depth]);
  return firstDifferent < 0 ? pathA.length : firstDifferent;
}
