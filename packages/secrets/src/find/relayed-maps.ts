import type { FoundSecret, SecretContext, SecretFinder } from "@tftrace/core";
import { asSecret, decodedOf, looksPlain } from "../maps/grades.ts";
import { asHeld } from "../maps/held.ts";
import { OpenMaps, type RelayedMember } from "../maps/open-maps.ts";
import { type RelayedLine, relayedIn } from "../maps/relayed-lines.ts";
import { matchAt } from "../match.ts";
import { HOLDER_NOUNS, SEALED_MAPS } from "../names.ts";
import { isLiteral } from "../values.ts";

const PLURALS = HOLDER_NOUNS.map((noun) => `${noun}s`);
const LINE = /([^\n]*?)(?:\r?\n|$)/y;

/** Also where it spells no text, as a key store does. */
const BASE64 = /^(?=.*[a-z])(?=.*[A-Z])(?=.*[\d+/=])(?:[A-Za-z\d+/]{4}){3,}[A-Za-z\d+/]{2}[A-Za-z\d+/=]{2}$/;

/** A report no longer has the lines around a value, so that must be remembered, unless it reads as the name of something. */
function graded(text: string, member: RelayedMember): Iterable<FoundSecret> {
  const { value, map } = member;
  if (map.holding) return asHeld(text, member, map.holding, member.key);
  if (map.isSecret) return asSecret(member, looksPlain(value) && /[._/:-]/.test(value) ? "opaque" : "suspect");
  return !looksPlain(value) && (decodedOf(member) || BASE64.test(value)) ? asSecret(member, "suspect") : [];
}

/** The key or the dash before a value. A line with neither is known by being indented. */
function leadOf(line: RelayedLine, { start }: FoundSecret): string {
  const lead = line.text.slice(0, start - line.start).trimStart();
  return /^["'\\]*$/.test(lead) ? `  ${lead}` : lead;
}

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
        if (!member || isLiteral(member.value)) continue;
        for (const found of graded(text, member)) yield { ...found, lead: leadOf(relayed, found) };
      }
      at += whole.length;
    } while (!maps.isEmpty && at < text.length);
  }
  if (!maps.isEmpty) toBeContinued(maps);
}

export const relayedMaps: SecretFinder = {
  name: "relayed-maps",
  description:
    "The data of a Kubernetes Secret, or a collection of secrets, that a provisioner or a provider prints, one record a line.",
  keywords: [
    ...["data", ...PLURALS, ...SEALED_MAPS].flatMap((name) => [`${name}:`, `${name}":`, `${name}\\":`]),
    ...PLURALS.map((name) => `${name} =`),
    ...HOLDER_NOUNS.flatMap((noun) => ["|", ">", "\\u003e"].map((sign) => `${noun}: ${sign}`)),
    "- name: ",
    "lease_duration",
    "X-Vault-Request",
    "kind: Secret",
    'kind": "Secret',
    String.raw`kind\": \"Secret`,
  ],
  find,
};
