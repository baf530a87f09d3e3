import type { Action, StatedChange } from "@tftrace/core";
import { findCarried, type Gathered } from "./carried.ts";
import { type Echoes, findEchoes } from "./echoes.ts";
import { type Leaf, netLeaves, topOf } from "./leaves.ts";
import { findResemblances } from "./resemblances.ts";

/** One object's entry in a plan, whether that is text or JSON. */
export interface Planned {
  address: string;
  block: string;
  type: string;
  action: Action;
  imported?: boolean;
  stated: StatedChange;
  /** Undefined where the plan does not show the attributes. */
  leaves?: Leaf[];
}

/** Past this many paths, a change is told by its top-level attributes. */
const MAX_PATHS = 60;

/** What may be published of each entry, with what a comparison of their values shows. */
export function stateChanges(entries: readonly Planned[]): StatedChange[] {
  const net = entries.map((entry) => {
    const leaves = entry.leaves && isRevision(entry) ? netLeaves(entry.leaves) : entry.leaves;
    return leaves === entry.leaves ? entry : { ...entry, leaves };
  });
  const echoes = findEchoes(
    net.filter(isRevision),
    net.filter(({ action }) => action === "delete"),
  );
  const resemblances = findResemblances(net);
  const gathered = net.map((entry) => attributesOf(entry, echoes));
  const carried = findCarried(
    gathered.flatMap((all = []) => all.filter(({ attribute }) => attribute.digest !== undefined)),
  );
  for (const [attribute, carries] of carried) attribute.carries = carries;
  return net.map((entry, index) => {
    const { reason, forcedBy = impliedForcing(entry), createFirst, movedFrom, deposed } = entry.stated;
    const attributes = gathered[index]?.map(({ attribute }) => attribute);
    return { reason, attributes, forcedBy, createFirst, movedFrom, deposed, resembles: resemblances.get(entry) };
  });
}

export const changedPaths = (leaves: Leaf[]): string[] => pathsOf(netLeaves(leaves)).filter(isFirst);

export const isRevision = ({ action }: Planned): boolean => action === "update" || action === "replace";

const isFirst = (path: string, index: number, all: readonly string[]) => all.indexOf(path) === index;

function pathsOf(leaves: readonly Leaf[]): string[] {
  const paths = leaves.map(({ path }) => path);
  return paths.length > MAX_PATHS && new Set(paths).size > MAX_PATHS ? paths.map(topOf) : paths;
}

function attributesOf(entry: Planned, echoes: Echoes): Gathered[] | undefined {
  const isNew = entry.action === "create" || entry.action === "read";
  if (!entry.leaves || !(isNew || isRevision(entry))) return undefined;
  const leaves = isNew ? entry.leaves.filter(({ becomes }) => becomes === "unknown") : entry.leaves;
  const paths = pathsOf(leaves);
  const attributes = new Map<string, Gathered>();
  for (const [index, leaf] of leaves.entries()) {
    const { becomes, after } = leaf;
    const path = paths[index] ?? leaf.path;
    const key = `${becomes} ${path}`;
    const gathered = attributes.get(key) ?? { address: entry.address, attribute: { path, becomes }, leaves: [] };
    const { attribute } = gathered;
    attributes.set(key, gathered);
    gathered.leaves.push(leaf);
    // A sum does not depend on the order of a set's elements.
    if (after !== undefined) attribute.digest = ((attribute.digest ?? 0) + hash(after)) & 0xffff;
    const echo = echoes.get(leaf);
    if (echo) attribute.echoes ??= echo;
  }
  return [...attributes.values()];
}

/** FNV-1a, folded to sixteen bits. */
function hash(text: string): number {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return (sum >>> 16) ^ (sum & 0xffff);
}

/** The console does not mark the one argument that replaces Terraform's own resource. */
function impliedForcing({ type, stated, leaves }: Planned): string[] | undefined {
  if (type !== "terraform_data" || stated.reason !== "replace_because_cannot_update") return undefined;
  return leaves?.some(({ path }) => topOf(path) === "triggers_replace") ? ["triggers_replace"] : undefined;
}
