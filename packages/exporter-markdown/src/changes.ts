import { formatCount } from "@tftrace/core";
import {
  type ChangeGroup,
  type ChangeOverview,
  describeChange,
  type ToldChange,
  tallyChanges,
} from "@tftrace/insights";
import { code, fit, prose, table } from "./syntax.ts";

/** Of one root, so that a large group does not crowd out the others. */
const GROUP_ROOM = { items: 25, bytes: 5000 };

const placeOf = ({ source }: ToldChange) => (source ? ` (${code(`${source.file}:${source.line}`)})` : "");
const sentence = (change: ToldChange, place = placeOf(change)) =>
  `${code(change.address)}${place} ${prose(describeChange(change))}`;
const list = (changes: readonly ToldChange[], bytes: number) =>
  fit(changes, (change) => `- ${sentence(change)}\n`, { items: Infinity, bytes }, tallyChanges);

export const changesHead = ({ headline, proposed, notes }: ChangeOverview): string[] => [
  `**${prose(proposed ? headline : `Its plan: ${headline}`)}**`,
  ...notes.map((note) => `**Note:** ${prose(note)}`),
];

export function lossesSection({ losses }: ChangeOverview, bytes: number): string[] {
  if (losses.length === 0) return [];
  const hasRoots = losses.some(({ root }) => root);
  const cells = (change: ToldChange) => [
    change.action === "delete" ? "**− destroy**" : "**± replace**",
    code(change.address),
    prose(change.deposed ? describeChange(change) : (change.why?.replace(/^because /, "") ?? "")),
    ...(hasRoots ? [change.root ? code(change.root) : ""] : []),
  ];
  const headings = ["Action", "Resource", "Why", ...(hasRoots ? ["Begins at"] : [])];
  const rows = table(headings, losses, cells, { items: Infinity, bytes }, tallyChanges);
  return ["### Destroyed or replaced", rows];
}

/** Every change under its root, then those without one, and then what touches only the state. */
export function groupSections({ groups, untraced, stateChanges }: ChangeOverview, bytes: number): string[] {
  const parts = [groups, untraced, stateChanges].filter(({ length }) => length > 0).length;
  const share = bytes / Math.max(parts, 1);
  const section = (title: string, { length }: readonly unknown[], body: () => string) =>
    length > 0 ? [`### ${title}`, body()] : [];
  return [
    ...section("Changes by root", groups, () => fit(groups, groupItem, { items: Infinity, bytes: share }, tallyGroups)),
    ...section("Changes whose root is unknown", untraced, () => list(untraced, share)),
    ...section("In the state only", stateChanges, () => list(stateChanges, share)),
  ];
}

function groupItem({ roots, followers }: ChangeGroup): string {
  const items = (changes: readonly ToldChange[], marker: string, place?: string) =>
    fit(changes, (change) => `${marker}${sentence(change, place)}\n`, GROUP_ROOM, tallyChanges).replace(
      "\n\n…",
      `\n${marker}…`,
    );
  return `${[items(roots, "- "), items(followers, "  - ", "")].filter(Boolean).join("\n")}\n`;
}

function tallyGroups(groups: readonly ChangeGroup[]): string {
  const changes = groups.flatMap(({ roots, followers }) => [...roots, ...followers]).filter(({ action }) => action);
  return `${changes.length > 0 ? `${tallyChanges(changes)}, under ` : ""}${formatCount(groups.length, "other root")}`;
}
