import { type Holding, holdingOf, PLAINLY_SECRET, SEALED_MAPS } from "../names.ts";
import { QUOTE } from "../quoting.ts";
import { KEY, type Member, MOST_BETWEEN } from "./member.ts";
import { type RelayedLine, scalarAt, textAt } from "./relayed-lines.ts";
import { beginsDocument } from "./yaml.ts";

interface OpenMap {
  depth: number;
  /** It is `stringData`, or a Secret's `kind` came before it. */
  isSecret: boolean;
  /** It is no `data`, but a list or a map with a name such as `passwords`. */
  holding?: Holding | undefined;
  /** It is an entry whose `name` is a secret's, so only its `value` counts. */
  isLabelled?: boolean;
  /** It is the text below `password: |`. */
  isText?: boolean;
  /** Of the last member, if that goes on below its key. */
  blockDepth?: number | undefined;
}

/** Where one writer stands in a manifest. */
interface Place {
  /** Of the `kind` of a Secret that has not ended. */
  secretDepth?: number | undefined;
  map?: OpenMap | undefined;
  /** It is in a request to Vault, whose body may be a secret's own map, or hold that as `data`. */
  toVault?: boolean;
  /** How many lines had been counted at its last one. */
  lastAt: number;
}

export interface RelayedMember extends Member {
  map: OpenMap;
  key?: string | undefined;
}

/** The sign of a list or a diff is part of it. */
const INDENT = /^(?:\s|[+~-](?![\d-]))*/;
const OPENING = new RegExp(`^(?:${QUOTE})?(string_?)?data(?:${QUOTE})?:(?: \\{| +#.*)?$`, "is");
const PLURAL_OPENING = new RegExp(
  String.raw`^(?:${QUOTE})?([\w-]{1,128}s|${SEALED_MAPS.join("|")})(?:${QUOTE})?(?::(?: +#.*)?|(?::| =) (?:to\w+\()?[{[])$`,
);
const TEXT_OPENING = /^([\w.-]{1,128}): (?:[|>]|\\u003e)[+-]?$/;
const LABEL = new RegExp(String.raw`^name: (?:${QUOTE})?([\w.-]{1,128})(?:${QUOTE})?$`);
/** Vault's answers have no kind, but a lease. */
const SECRET_KIND = new RegExp(String.raw`^(?:${QUOTE})?(?:kind(?:${QUOTE})?: (?:${QUOTE})?Secret|lease_duration)\b`);
const VAULT_HEADER = "X-Vault-Request:";
/** It ends the dump of a request. */
const RULE = /^-{20}/;
const NEXT_OBJECT = new RegExp(`^(?:---|[{}]|(?:${QUOTE})?apiVersion)`);
const KEY_AND_COLON = new RegExp(String.raw`^(${KEY}):(?:\s+|$)`);
const KEY_AND_SIGN = new RegExp(String.raw`^(${KEY})(?::| +=)(?:\s+|$)`);
const ITEM = new RegExp(String.raw`^\s*(?:- |${QUOTE})`);
/** Go's JSON has an escape for `>`. */
const BLOCK_SIGN = /^(?:(?:[|>]|\\u003e)[+\d-]{0,2}|[{[]|)$/;
/** What could not be the message of a record in between: more of the manifest, a heading, or a plan. */
const AFTER_MAP = new RegExp(String.raw`^(?:\s+${KEY}:|(?:kind|type|immutable|apiVersion):|\s*(?:---|[{}]|[+~-] ))|:$`);

/** The maps that are being logged a line at a time, one for each writer. */
export class OpenMaps {
  readonly #byWriter = new Map<string, Place>();
  #lines = 0;

  get isEmpty(): boolean {
    return this.#byWriter.size === 0;
  }

  /** To be told of each line of the log, whoever wrote it. */
  countLine(): void {
    this.#lines++;
    for (const [writer, { lastAt }] of this.#byWriter) {
      if (this.#lines - lastAt > MOST_BETWEEN) this.#byWriter.delete(writer);
    }
  }

  /** The value in the next line, if that is within a map. */
  read(line: RelayedLine): RelayedMember | undefined {
    const depth = INDENT.exec(line.text)?.[0].length ?? 0;
    const content = line.text.slice(depth);
    const place = this.#byWriter.get(line.writer);
    // A list called `secrets` may hold whole Secrets.
    const givesWay = place?.map?.holding !== undefined && (OPENING.test(content) || SECRET_KIND.test(content));
    const member = place?.map && !givesWay ? memberOf(place.map, line, depth) : undefined;
    if (place && member) place.lastAt = this.#lines;
    else if (place?.map?.isText && depth > place.map.depth) place.map = undefined;
    else if (content !== "" && !content.startsWith("#")) this.#leaveMap(line, depth, content);
    return member;
  }

  #leaveMap({ text, writer, isNamed }: RelayedLine, depth: number, content: string): void {
    const place = this.#byWriter.get(writer);
    if (content.startsWith(VAULT_HEADER) || place?.toVault) {
      if (RULE.test(text)) this.#byWriter.delete(writer);
      else this.#byWriter.set(writer, { toVault: true, map: inVaultRequest(content, depth), lastAt: this.#lines });
      return;
    }
    const map = mapOpenedBy(content, depth, place?.secretDepth);
    const isKind = SECRET_KIND.test(content);
    if (!isNamed && !map && !isKind && !AFTER_MAP.test(text)) return;
    let secretDepth = isKind ? depth : place?.secretDepth;
    if (secretDepth !== undefined && depth < secretDepth + (NEXT_OBJECT.test(content) ? 1 : 0)) secretDepth = undefined;
    const lastAt = place && !map && !isKind ? place.lastAt : this.#lines;
    if (map || secretDepth !== undefined) this.#byWriter.set(writer, { secretDepth, map, lastAt });
    else this.#byWriter.delete(writer);
  }
}

/** Each line is within the body, if that has begun, and may begin its `data`. */
function inVaultRequest(content: string, depth: number): OpenMap | undefined {
  if (OPENING.test(content)) return { depth, isSecret: true };
  return content === "{" || depth > 0 ? { depth: 0, isSecret: false, holding: "mixed" } : undefined;
}

function mapOpenedBy(content: string, depth: number, secretDepth: number | undefined): OpenMap | undefined {
  const data = OPENING.exec(content);
  if (data) return { depth, isSecret: data[1] !== undefined || depth === secretDepth };
  const label = LABEL.exec(content)?.[1];
  if (label && holdingOf(label)) {
    // Its members are the siblings of that line.
    const holding = PLAINLY_SECRET.test(label) ? "passwords" : "mixed";
    return { depth: depth - 1, isSecret: false, holding, isLabelled: true };
  }
  const ofText = TEXT_OPENING.exec(content)?.[1];
  if (ofText && holdingOf(ofText) && PLAINLY_SECRET.test(ofText)) return { depth, isSecret: true, isText: true };
  const name = PLURAL_OPENING.exec(content)?.[1];
  const holding = name === undefined ? undefined : holdingOf(name);
  return holding && { depth, isSecret: false, holding };
}

function memberOf(map: OpenMap, line: RelayedLine, depth: number): RelayedMember | undefined {
  if (map.isText) {
    const text = textAt(line, line.text.length - line.text.trimStart().length);
    return depth > map.depth && !beginsDocument(text.value) ? { ...text, isPart: true, map } : undefined;
  }
  const { holding, blockDepth = Infinity } = map;
  const isPart = depth > blockDepth;
  if (isPart && !holding) return { ...textAt(line, depth), isPart, map };
  const named = (holding ? KEY_AND_SIGN : KEY_AND_COLON).exec(line.text.slice(depth));
  const [lead, key] = named ?? (holding && (isPart || ITEM.test(line.text)) ? [""] : []);
  if (depth <= map.depth || lead === undefined || (map.isLabelled && key !== "value" && !isPart)) return undefined;
  const at = depth + lead.length;
  const opensBlock = BLOCK_SIGN.test(line.text.slice(at));
  // A named writer's deeper line can only be more of this value.
  if (!isPart) map.blockDepth = opensBlock || line.isNamed ? depth : undefined;
  return { ...scalarAt(line, opensBlock ? line.text.length : at), isPart, map, key: key?.replace(/[\\"']/g, "") };
}
