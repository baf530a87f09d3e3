import type { ParsedEvent, Run } from "@tftrace/core";
import type { Cursor } from "./cursor.ts";
import type { Names } from "./names.ts";
import type { Store } from "./shelf.ts";

export type Kind = ParsedEvent["kind"];
export type EventOf<K extends Kind> = { [Event in ParsedEvent as Event["kind"]]: Event }[K];
export type Handlers = { readonly [K in Kind]?: (event: EventOf<K>) => void };

/** Gathers what one run's events say of one subject. */
export interface Collector<Facts> {
  /** The kinds of event that it wants. */
  readonly on: Handlers;
  /** Plain data, as it stands. Asking for it changes nothing, and whoever gets it must leave it as it is. */
  facts(): Facts;
}

export interface BuildOptions {
  /** Keep the headers and bodies of requests, which are most of a log of traffic. Default: true. */
  readonly httpContent?: boolean | undefined;
  /** With it, a run that later ones repeat is cut down to its outline, once this has seen all that it quotes of the log. */
  readonly beforeOutline?: ((run: Run) => void) | undefined;
  /** With it, the runs that stay whole leave memory once there are many. */
  readonly store?: Store | undefined;
}

/** What the collectors of one run share. */
export interface Context extends BuildOptions {
  readonly cursor: Cursor;
  readonly names: Names;
}

export type Handler = (event: ParsedEvent) => void;

/** Each is to be called only with events of that kind. */
export const handlersOf = (collectors: readonly Collector<unknown>[], kind: Kind): Handler[] =>
  collectors.map(({ on }) => on[kind] as Handler | undefined).filter((handler) => handler !== undefined);
