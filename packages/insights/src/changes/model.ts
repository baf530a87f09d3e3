import type { Action, Source } from "@tftrace/core";

/** What a plan changes, and why. Later releases add fields. */
export interface ChangeOverview {
  /** `17 changes come from 2 edits. 13 resources are replaced and 1 is destroyed.` */
  headline: string;
  /** Set where nothing was carried out. Otherwise these are what the run set out to do. */
  proposed?: boolean;
  /** Every destroy, and then every replacement. */
  losses: ToldChange[];
  /** Those that destroy or replace the most come first. */
  groups: ChangeGroup[];
  /** The changes whose root the inputs do not show. */
  untraced: ToldChange[];
  /** Forgets, imports and moves, which touch only the state. */
  stateChanges: ToldChange[];
  /** What limits the account, and what would help. */
  notes: string[];
}

/** The changes that begin at one block, or at a module that comes or goes as a whole. A change with several roots stands under the first. */
export interface ChangeGroup {
  block: string;
  /** Its instances that were edited or that drifted, the worst first. Never empty. */
  roots: ToldChange[];
  /** The nearest first. */
  followers: ToldChange[];
}

/** A sentence about one instance: its address, then `what`, then `why`. */
export interface ToldChange {
  address: string;
  /** Absent for one that only drifted, or whose action is told elsewhere. */
  action?: Action;
  source?: Source;
  /** `is replaced`, `is updated: tags.Name`. */
  what: string;
  /** `because subnet_id refers to aws_subnet.a.id (main.tf:30)`. */
  why?: string;
  /** It is about an object that the instance has deposed, and not the instance itself. */
  deposed?: boolean;
  /** Where its chain begins, if that is elsewhere. Set on `losses`. */
  root?: string;
}

/** Why one instance changes, and what follows from that. */
export interface ChangeStory {
  proposed?: boolean;
  /** For each of its roots, the steps from that root to the instance. A step that cannot be told is left out. */
  chains: ToldChange[][];
  /** The paths of all that changes in it, with ` (forces replacement)` or ` (known after apply)` where that holds. */
  attributes: string[];
  /** The changes that it leads to, the nearest first. */
  effects: ToldChange[];
  notes: string[];
}
