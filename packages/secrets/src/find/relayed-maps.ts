import type { FoundSecret, SecretContext, SecretFinder } from "@tftrace/core";
import { asSecret } from "../maps/grades.ts";
import { OpenMaps } from "../maps/open-maps.ts";
import { relayedIn } from "../maps/relayed-lines.ts";
import { matchAt } from "../match.ts";

const LINE = /([^\n]*?)(?:\r?\n|$)/y;

function* find({ text, offsets, continued, memo, toBeContinued }: SecretContext): Iterable<FoundSecret> {
  const maps = memo instanceof OpenMaps ? memo : new OpenMaps();
  let at = 0;
  for (const offset of continued ? [0, ...offsets] : offsets) {
    if (offset < at) continue;
    at = offset === 0 ? 0 : text.lastIndexOf("\n", offset) + 1;
    do {
      const [whole = "", line = ""] = matchAt(LINE, text, at) ?? [];
      maps.countLine();
      for (const relayed of relayedIn(line, at)) {
        const member = maps.read(relayed);
        if (member) yield* asSecret(member, "suspect");
      }
      at += whole.length;
    } while (!maps.isEmpty && at < text.length);
  }
  if (!maps.isEmpty) toBeContinued(maps);
}

export const relayedMaps: SecretFinder = {
  name: "relayed-maps",
  description: "The data of a Kubernetes Secret that a provisioner or a provider prints, one record a line.",
  keywords: ["data:", 'data":', String.raw`data\":`],
  find,
};
