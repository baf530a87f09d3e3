import type { ChangeGroup, ChangeOverview, ToldChange } from "@tftrace/insights";
import { ARROW, firstFew, gatherAlike, restLines, someLines } from "../changes.ts";
import { fewOf, type Layout } from "../layout.ts";

/** The most lists that are tried, and the most items of each. More would not fit a screen. */
const MOST = 20;
const REST_LINES = 2;
const MAX_DESTROYS_NAMED = 3;

type Listing = Pick<ChangeGroup, "roots" | "followers">;

const changesIn = ({ roots, followers }: Listing) => [...roots, ...followers];

const harms = (listing: Listing) =>
  changesIn(listing).some(({ action }) => action === "delete" || action === "replace");

/** The headline, and then as many of the roots and of what follows from them as there is room for. */
export function changeSection(overview: ChangeOverview | undefined, layout: Layout, room: number): string[] {
  if (!overview) return [];
  const listings = listingsOf(overview);
  const { headline, proposed, notes } = overview;
  if (!proposed && listings.length === 0) return [];

  const head = layout.heading(proposed ? headline : `Its plan: ${headline}`);
  const foot = notes.flatMap((note) => layout.paragraph(note).map((line) => layout.paint("dim", line)));
  const rest = (count: number) =>
    listings
      .slice(count)
      .flatMap(changesIn)
      .filter(({ action }) => action);
  const gathered = listings.slice(0, MOST).map(({ roots, followers }) => [gatherAlike(roots), gatherAlike(followers)]);
  const shown = (count: number, most: number) =>
    gathered
      .slice(0, count)
      .flatMap(([roots = [], followers = []]) => [
        ...someLines(roots, most, layout),
        ...someLines(followers, most, layout, ARROW),
      ]);
  const body = (count: number, most: number, counted: readonly string[]) => {
    const named = gathered.slice(0, count).flatMap((lists) => lists.flatMap((items) => firstFew(items, most).flat()));
    const destroys = proposed ? unnamedDestroys(overview, named, layout) : [];
    return [...shown(count, most), ...deposedBeside(overview, named, layout), ...counted, ...destroys];
  };
  const spare = room - head.length - foot.length;
  const fits = (count: number, most: number) =>
    body(count, most, []).length + (count < listings.length ? REST_LINES : 0) <= spare;
  let [count, most] = [1, 1];
  while (count < Math.min(listings.length, MOST) && fits(count + 1, most)) count++;
  while (most < MOST && fits(count, most + 1)) most++;
  return [...head, ...body(count, most, restLines(rest(count), layout)), ...foot];
}

/** The deposed objects of instances that are named for a change of their own. */
function deposedBeside({ losses }: ChangeOverview, named: readonly ToldChange[], layout: Layout): string[] {
  const isBeside = ({ address, what }: ToldChange) =>
    named.some((each) => each.address === address && each.what !== what);
  return someLines(gatherAlike(losses.filter((loss) => loss.deposed && isBeside(loss))), 1, layout);
}

/** A screen has room for few chains, and a destroy may be at the end of none. */
function unnamedDestroys({ losses }: ChangeOverview, named: readonly ToldChange[], layout: Layout): string[] {
  const addresses = new Set(named.map(({ address }) => address));
  const unnamed = losses.filter(({ action, address }) => action === "delete" && !addresses.has(address));
  if (unnamed.length === 0) return [];
  const names = fewOf(
    unnamed.map(({ address }) => address),
    MAX_DESTROYS_NAMED,
  );
  return layout.paragraph(`Also destroyed: ${names}. \`-f markdown\` lists every change.`);
}

/** Of an apply, only what a person may not have meant is worth the room. */
function listingsOf({ proposed, groups, untraced, stateChanges }: ChangeOverview): Listing[] {
  const flat = (roots: ToldChange[]): Listing[] => (roots.length > 0 ? [{ roots, followers: [] }] : []);
  const all = [...groups, ...flat(untraced)];
  return [...all.filter(harms), ...flat(stateChanges), ...(proposed ? all.filter((each) => !harms(each)) : [])];
}
