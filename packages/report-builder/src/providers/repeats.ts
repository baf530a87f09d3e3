import type { HttpResponse } from "@tftrace/core";
import type { ErrandDraft } from "./errand.ts";
import { subjectsOf } from "./owners/mentions.ts";
import type { Heard, SeriesDraft } from "./series.ts";

interface Refused extends Heard {
  response: HttpResponse;
  errand: ErrandDraft;
  /** Other requests were open, whose answer it may have been. */
  guessed: boolean;
  /** And theirs were unlike it. */
  mayBeWrong: boolean;
  /** Its retry has been counted. */
  counted?: boolean;
}

/** What has come of one request, however often it was made. */
export interface Repeats {
  /** The id of its call or, without one, its provider. */
  readonly scope: string;
  readonly operation: string;
  /** The last change to its object that its polling has seen. */
  changedSeq?: number;
  /** It reads its object back after a change, and so repeats nothing. */
  readsBack?: boolean;
  sentMs: number | undefined;
  lastMs: number | undefined;
  /** Where the latest request and the latest answer stand. An answer may be placed long after it came. */
  sentSeq?: number;
  answeredSeq?: number;
  unanswered?: ErrandDraft;
  /** It was sent again with no answer, and no word of a retry. */
  hasLost?: boolean;
  /** The latest answer, if that was an error. */
  refused?: Refused;
  /** The refusals since it last got through. */
  trouble?: SeriesDraft;
  latestTrouble?: SeriesDraft;
  polling?: SeriesDraft;
}

/** A series is told by one cause. It ends where answers stop or begin to come, and at a guess that is unlike them. */
export function partCauses(repeats: Repeats): void {
  const { trouble, refused } = repeats;
  if (!trouble) return;
  const wasAnswered = trouble.current !== undefined;
  const isUnlike = refused?.guessed && trouble.reason !== `HTTP ${refused.response.status}`;
  if (wasAnswered === (refused !== undefined) && !isUnlike) return;
  trouble.passed = true;
  repeats.trouble = undefined;
}

/** The URLs at which a write may be read back: its own, that of what it is a part of, and that of what it creates. */
export function changedBy(url: string, body: string): string[] {
  const created = subjectsOf({ body }).map((name) => `${url}/${name}`);
  return [url, url.slice(0, url.lastIndexOf("/")), ...created];
}

/** FNV-1a. Requests for two objects may differ in one character anywhere in their bodies. */
export function digest(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}
