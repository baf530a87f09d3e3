import type { Action, Evidence, Status } from "@tftrace/core";
import type { Name } from "./names.ts";

/** One piece of work on one vertex, as far as the log has shown it. Fields that end in `At` are sequence numbers. */
export interface Work {
  name: Name;
  destroys: boolean;
  status: Status;
  evidence: Evidence;
  inferred?: boolean;
  action?: Action;
  deposed?: string;
  /** An index into the run's walks. */
  walk?: number;
  /** It is a span of that walk. */
  visited?: boolean;
  readyAt?: number;
  /** When it was first seen to hold a slot. */
  heldAt?: number;
  /** When its change was handed to the provider. */
  startedAt?: number;
  endedAt?: number;
  readyMs?: number;
  startMs?: number;
  endMs?: number;
  /** The time at work, as the console states it. */
  elapsedMs?: number;
  /** The console says that it succeeded, which outranks any doubt. */
  confirmed?: boolean;
}

/** Tells the two halves of a replacement apart. */
export const sideOf = ({ name, destroys }: Pick<Work, "name" | "destroys">): string =>
  destroys ? `-${name.address}` : name.address;
