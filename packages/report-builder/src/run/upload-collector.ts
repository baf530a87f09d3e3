import type { Moment } from "@tftrace/core";
import type { Collector, Context, EventOf, Handlers } from "../collector.ts";
import type { Cursor } from "../cursor.ts";
import { keep } from "../text.ts";

/** How far the saving of the state has got, since the run's last work. */
export type Upload = Readonly<Omit<EventOf<"state-upload">, "kind"> & Moment & { seq: number }>;

export const isOpen = (upload: Upload | undefined): upload is Upload & { state: "due" | "started" } =>
  upload?.state === "due" || upload?.state === "started";

export class UploadCollector implements Collector<Upload | undefined> {
  readonly #cursor: Cursor;
  #latest: Upload | undefined;

  constructor({ cursor }: Context) {
    this.#cursor = cursor;
  }

  readonly on: Handlers = {
    "state-upload": ({ state, logsEnd, reason, file }) => {
      const { now, seq } = this.#cursor;
      // The backend's answer has the reason, and a later line the file.
      const known = state === "failed" ? this.facts()?.reason : undefined;
      const moment = { atMs: now, evidence: this.#cursor.cite(), seq };
      this.#latest = { state, logsEnd, reason: keep(reason) ?? known, file: keep(file), ...moment };
    },
    "run-closing": () => {
      if (isOpen(this.#latest)) this.#latest = { ...this.#latest, state: "ended" };
    },
  };

  /** A long apply also saves as it goes, and only the last time counts. */
  facts(): Upload | undefined {
    return this.#latest && this.#latest.seq > this.#cursor.progressSeq ? this.#latest : undefined;
  }
}
