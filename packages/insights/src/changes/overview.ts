import { formatCount, groupBy, isProposal, losesObject, type Resource, type Run } from "@tftrace/core";
import { Chains, changesObject } from "./chains.ts";
import { editSites } from "./edit-sites.ts";
import type { ChangeGroup, ChangeOverview, ToldChange } from "./model.ts";
import { totalsNotes, tracingNotes } from "./notes.ts";
import { inWords, PARTICIPLES, worstFirst } from "./tally.ts";
import { mainRoot, tellDeposed, tellStateChanges } from "./wording.ts";

/** Undefined where the inputs show no plan. */
export function changesOf(run: Run): ChangeOverview | undefined {
  const proposed = isProposal(run);
  if (!run.plan && !proposed) return undefined;
  const chains = new Chains(run);
  const told = new Map(chains.changes.map((resource) => [resource, chains.tell(resource)]));
  const tell = (resource: Resource) => told.get(resource) ?? chains.tell(resource);
  const withRoot = (resource: Resource): ToldChange => {
    const [{ address, action, source, what, why }, root] = [tell(resource), mainRoot(resource)];
    return { address, action, source, what, why, root: root === address ? undefined : root };
  };
  const deposed = run.resources.flatMap((each) => each.change?.deposed?.map((key) => tellDeposed(each, key)) ?? []);
  const losses = [...chains.changes.filter(losesObject).map(withRoot), ...deposed].sort(worstFirst);
  const gains = chains.changes.filter(({ action }) => action === "create" || action === "update");
  const stateChanges = run.resources.flatMap(tellStateChanges).sort(worstFirst);
  const siteOf = editSites(run);
  const groups = groupsOf(chains, tell, siteOf);
  const untraced = chains.changes.filter((each) => !mainRoot(each)).sort(worstFirst);
  const edited = chains.changes.filter(({ change }) => change?.origin === "edit");
  const origins = describeOrigins(groups, {
    total: losses.length + gains.length,
    edits: new Set(edited.map(({ address }) => siteOf(address))).size,
    untraced: untraced.filter(changesObject).length,
    isGuess: edited.some(({ change }) => change?.inferred && change.causedBy?.length),
  });
  const actions = describeActions([...losses.filter((loss) => !loss.deposed), ...gains, ...stateChanges]);
  const leftovers =
    deposed.length > 0 && `${formatCount(deposed.length, "deposed object is", "deposed objects are")} destroyed.`;
  const headline = [origins, actions, leftovers].filter(Boolean).join(" ");
  const notes = [...totalsNotes(run), ...tracingNotes(run, chains.changes)];
  const isEmpty = headline === "" && notes.length === 0;
  if (
    isEmpty &&
    (!proposed || run.outcome !== "succeeded" || !(run.plan || run.resources.some(({ action }) => action)))
  )
    return undefined;
  return {
    headline: headline || (isEmpty ? "No resource changes." : "No change is shown."),
    proposed: proposed || undefined,
    losses,
    groups,
    untraced: untraced.map(tell),
    stateChanges,
    notes,
  };
}

function groupsOf(
  chains: Chains,
  tell: (resource: Resource) => ToldChange,
  siteOf: (root: string) => string,
): ChangeGroup[] {
  const roots = new Set(chains.changes.flatMap(({ change }) => change?.roots ?? []));
  const following = chains.changes.filter((each) => (mainRoot(each) ?? each.address) !== each.address);
  const blocks = new Map([...roots].map((root) => [root, siteOf(root)]));
  const byBlock = groupBy(following, (each) => blocks.get(mainRoot(each) ?? ""));
  const groups = [...groupBy([...roots], (root) => blocks.get(root) ?? root)].map(([block, addresses]) => {
    const followers = byBlock.get(block) ?? [];
    const steps = followers.length > 1 ? chains.stepsFrom(addresses) : undefined;
    const distance = ({ address }: Resource) => steps?.get(address) ?? steps?.size ?? 0;
    return {
      block,
      roots: asOneIfAlike(
        block,
        addresses.map((address) => chains.tellRoot(address)),
      ).sort(worstFirst),
      followers: followers.sort((a, b) => distance(a) - distance(b) || worstFirst(a, b)).map(tell),
    };
  });
  const weighed = groups.map((group) => {
    const all = [...group.roots, ...group.followers];
    const lost = all.filter(({ action }) => action === "delete" || action === "replace").length;
    return { group, lost, revised: all.filter(({ action }) => action === "update").length, size: all.length };
  });
  return weighed.sort((a, b) => b.lost - a.lost || b.revised - a.revised || b.size - a.size).map(({ group }) => group);
}

/** An edit that is not what its instances change for need be told only once. */
function asOneIfAlike(block: string, roots: ToldChange[]): ToldChange[] {
  const [first, second] = roots;
  const isAlike = roots.every(({ action, what }) => !action && what === first?.what);
  return first && second && isAlike ? [{ ...first, address: block }] : roots;
}

interface Origins {
  total: number;
  edits: number;
  untraced: number;
  /** An edit is inferred for a change that has another cause as well. */
  isGuess: boolean;
}

/** Where no change leads to another, to count the edits would only count the changes again. */
function describeOrigins(groups: readonly ChangeGroup[], { total, edits, untraced, isGuess }: Origins): string {
  if (!groups.some(({ followers }) => followers.length > 0)) return "";
  const drifted = groups.length - edits;
  const origins = [
    ...(edits > 0 ? [formatCount(edits, "edit")] : []),
    ...(drifted > 0 ? [`${formatCount(drifted, "change")} made outside Terraform`] : []),
  ];
  const traced = total - untraced;
  const subject = untraced > 0 ? `${traced} of ${total} changes` : formatCount(total, "change");
  return `${subject} ${isGuess ? "probably " : ""}${traced === 1 ? "comes" : "come"} from ${inWords(origins)}.`;
}

function describeActions(changes: readonly Pick<Resource, "action">[]): string {
  const byAction = groupBy(changes, ({ action }) => action);
  const counts = [...PARTICIPLES].flatMap(([action, participle]) => {
    const count = byAction.get(action)?.length;
    return count ? { count, participle } : [];
  });
  const parts = counts.map(({ count, participle }, index) =>
    index === 0 ? `${formatCount(count, "resource is", "resources are")} ${participle}` : `${count} ${participle}`,
  );
  return parts.length > 0 ? `${inWords(parts)}.` : "";
}
