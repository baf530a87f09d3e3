import { type Adjacency, parseVertex } from "@tftrace/core";
import { modernize, QUOTED, unquote, VERTEX } from "../names.ts";

const REFERENCES = new RegExp(String.raw`^ReferenceTransformer: ${QUOTED} references: (\[?)`);
const NEEDS_PROVIDER = new RegExp(String.raw`^ProviderTransformer: ${QUOTED} \(\S+\) needs (?:exactly )?(${VERTEX})`);
const USES_PROVIDER = new RegExp(`^resource (${VERTEX}) using provider (${VERTEX})`);
const ITEM = new RegExp(VERTEX, "y");

/** The names in `[a b (expand) c]`. A word with no dot belongs to the name before it, which has a space. */
function listedNames(message: string, from: number, isList: boolean): string[] {
  const names: string[] = [];
  for (let at = from; ; at = ITEM.lastIndex + 1) {
    ITEM.lastIndex = at;
    if (!ITEM.test(message)) return names;
    const item = message.slice(at, ITEM.lastIndex);
    const next = message[ITEM.lastIndex];
    // Level filtering up to 0.14 tears lines, and the last name of a torn list may be half of one.
    if (isList && next !== " " && next !== "]") return names;
    names.push(item.includes(".") || names.length === 0 ? item : `${names.pop()} ${item}`);
    if (!isList || next !== " ") return names;
  }
}

function edgesOf(message: string): { from: string; targets: string[] } | undefined {
  const references = REFERENCES.exec(message);
  if (references) {
    const { 0: start, 1: vertex = "", 2: bracket } = references;
    return { from: unquote(vertex), targets: listedNames(message, start.length, bracket === "[") };
  }
  const needs = NEEDS_PROVIDER.exec(message);
  if (needs?.[1] && needs[2]) return { from: unquote(needs[1]), targets: [needs[2]] };
  const uses = USES_PROVIDER.exec(message);
  return uses?.[1] && uses[2] ? { from: uses[1], targets: [uses[2]] } : undefined;
}

const isInModuleInstance = (name: string) => name.startsWith("module.") && name.includes("].");

/** Terraform lists these among the references, and then does not connect them. */
function isConnected(from: string, to: string): boolean {
  if (to.endsWith("(destroy)")) return false;
  if (!isInModuleInstance(from) || !isInModuleInstance(to)) return true;
  const [source, target] = [parseVertex(from), parseVertex(to)];
  const paths = [source.modulePath.join("."), target.modulePath.join(".")];
  if (paths[0] === paths[1] || !paths.every((path) => path.includes("["))) return true;
  return parseVertex(paths[0] ?? "").block !== parseVertex(paths[1] ?? "").block;
}

/** From 0.13, all that is in a module waits for its expansion, and its close waits for all. No DEBUG line says so. */
function connectModules(graph: Map<string, Set<string>>): void {
  for (const [name, dependencies] of graph) {
    if (!name.startsWith("module.")) continue;
    const { modulePath, kind } = parseVertex(name);
    if (modulePath.length === 0 || kind === "provider") continue;
    const module = modulePath.map((call) => call.replace(/\[.*/s, "")).join(".");
    const expansion = `${module} (expand)`;
    if (graph.has(expansion)) dependencies.add(expansion);
    if (!name.includes("(destroy")) graph.get(`${module} (close)`)?.add(name);
  }
}

/** 0.12 builds a second graph to order its destroys, of instances that are in no walk. Their Go type tells them. */
function orderingOnly(messages: readonly string[]): string[] {
  if (!messages.some((message) => message.includes("NodeAbstractResourceInstance)"))) return [];
  const typed = messages.map((message) => NEEDS_PROVIDER.exec(message)).filter((match) => match !== null);
  const isAbstract = (match: RegExpExecArray) => match.input.includes("NodeAbstractResourceInstance)");
  const real = new Set(typed.filter((match) => !isAbstract(match)).map(([, name]) => name));
  return typed.filter((match) => isAbstract(match) && !real.has(match[1])).map(([, name = ""]) => unquote(name));
}

/**
 * That graph calls every removal `(destroy)`, even a deposed object's. It is built after the real one's references,
 * so a removal that is first named then is only another name for those. Returns the real names of each.
 */
function aliasesOf(messages: readonly string[]): Map<string, string[]> {
  const aliases = new Map<string, string[]>();
  if (!messages.some((message) => message.includes("NodeAbstractResourceInstance)"))) return aliases;
  const referring = messages.findIndex((message) => REFERENCES.test(message));
  const second = messages.findIndex((message, at) => at > referring && NEEDS_PROVIDER.test(message));
  if (referring < 0 || second < 0) return aliases;
  const real = new Set(messages.slice(0, second).flatMap((message) => edgesOf(message)?.from ?? []));
  for (const name of real) {
    const alias = name.replace(/\(destroy deposed \w+\)$/, "(destroy)");
    if (!real.has(alias)) aliases.set(alias, [...(aliases.get(alias) ?? []), name]);
  }
  return aliases;
}

function removeVertices(graph: Map<string, Set<string>>, names: ReadonlySet<string>): void {
  if (names.size === 0) return;
  for (const name of names) graph.delete(name);
  for (const dependencies of graph.values()) {
    for (const name of dependencies) if (names.has(name)) dependencies.delete(name);
  }
}

/** The graph that the reference and provider lines of one build describe. */
export function graphOfReferences(messages: readonly string[]): Adjacency {
  const graph = new Map<string, Set<string>>();
  const dependenciesOf = (name: string) => graph.get(name) ?? graph.set(name, new Set()).get(name);
  const aliases = aliasesOf(messages);
  for (const message of messages) {
    const edges = edgesOf(message);
    if (!edges) continue;
    for (const from of aliases.get(edges.from) ?? [edges.from]) {
      const dependencies = dependenciesOf(modernize(from));
      for (const target of edges.targets) {
        if (target === from || !isConnected(from, target)) continue;
        const to = modernize(target);
        dependencies?.add(to);
        dependenciesOf(to);
      }
    }
  }
  removeVertices(graph, new Set(orderingOnly(messages)));
  connectModules(graph);
  return [...graph].map(([name, dependencies]) => [name, [...dependencies]]);
}

/** A line on references, up to the end of its last name. */
export function throughLastName(message: string): string | undefined {
  const names = edgesOf(message)?.targets;
  if (!names) return undefined;
  const lead = REFERENCES.exec(message)?.[0];
  if (lead === undefined) return (NEEDS_PROVIDER.exec(message) ?? USES_PROVIDER.exec(message))?.[0];
  const listed = lead + names.join(" ");
  return listed + (/^[ \]]/.exec(message.slice(listed.length))?.[0] ?? "");
}
