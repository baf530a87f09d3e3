import { type Change, isProposal, losesObject, type Resource, type Run } from "@tftrace/core";
import { Chains } from "./chains.ts";
import type { ChangeStory, ToldChange } from "./model.ts";
import { tracingNotes } from "./notes.ts";
import { worstFirst } from "./tally.ts";
import { isForcing, mainRoot, tellDeposed, tellEffect, tellStateChanges } from "./wording.ts";

/** Undefined where the inputs tell of no change to it, in Terraform or outside. */
export function changeStory(run: Run, resource: Resource): ChangeStory | undefined {
  const { address, change } = resource;
  const hasDrifted = run.plan?.drift.some((drift) => drift.address === address);
  if (!change && !hasDrifted) return undefined;
  const chains = new Chains(run);
  const isChange = chains.changes.includes(resource);
  const rooted = (change?.roots ?? []).map((root) => chains.between(root, resource));
  const open = mainRoot(resource) ? [] : [chains.between(undefined, resource)];
  // Where nothing is known to force it, its first cause may be on the way from a root.
  const traced = [...open.filter((chain) => !rooted.some((each) => wayOf(each) === wayOf(chain))), ...rooted];
  // Where only deposed objects go, the chain tells of the first.
  const inChain = resource.action === "delete" && !losesObject(resource) ? 1 : 0;
  const deposed = (change?.deposed ?? []).slice(inChain).map((key) => tellDeposed(resource, key));
  const asides = [
    ...(hasDrifted && !isChange ? [chains.tellRoot(address)] : []),
    ...tellStateChanges(resource),
    ...deposed,
  ];
  return {
    proposed: isProposal(run) || undefined,
    chains: [...(isChange ? traced : []), ...asides.map((each) => [each])],
    attributes: resource.action === "update" || resource.action === "replace" ? attributesOf(change ?? {}) : [],
    effects: effectsOf(resource, chains),
    notes: isChange ? tracingNotes(run, [resource]) : [],
  };
}

const wayOf = (chain: readonly ToldChange[]) => chain.map(({ address, why }) => `${address} ${why}`).join("\n");

/** A sentence for each of them that changes, or nothing if none does. */
export function tellEach(run: Run, resources: readonly Resource[]): ToldChange[] | undefined {
  const wanted = new Set(resources.filter(({ change }) => change));
  if (wanted.size === 0) return undefined;
  const chains = new Chains(run);
  const changes = chains.changes.filter((each) => wanted.has(each)).map((each) => chains.tell(each));
  return [...changes, ...[...wanted].flatMap(tellStateChanges)].sort(worstFirst);
}

function attributesOf({ attributes = [], forcedBy = [] }: Change): string[] {
  const unknown = new Set(attributes.filter(({ becomes }) => becomes === "unknown").map(({ path }) => path));
  const rank = (path: string) => (isForcing(path, forcedBy) ? 0 : unknown.has(path) ? 2 : 1);
  const notes = [" (forces replacement)", "", " (known after apply)"];
  return [...new Set(attributes.map(({ path }) => path))]
    .sort((a, b) => rank(a) - rank(b))
    .map((path) => path + notes[rank(path)]);
}

/** What reads a change's effect may do so for a part that changes for other reasons, so it must share a root too. */
function effectsOf({ address, change }: Resource, chains: Chains): ToldChange[] {
  const steps = chains.stepsFrom([address]);
  const roots = change?.roots ?? [address];
  const stepsTo = (other: { address: string }) => steps.get(other.address) ?? Infinity;
  return chains.changes
    .filter((other) => other.address !== address && steps.has(other.address))
    .filter((other) => stepsTo(other) === 1 || (other.change?.roots?.some((root) => roots.includes(root)) ?? true))
    .sort((a, b) => stepsTo(a) - stepsTo(b))
    .flatMap((other) => {
      const cause = other.change?.causes?.find((each) => stepsTo(each) < Infinity);
      return cause ? tellEffect(other, cause) : [];
    });
}
