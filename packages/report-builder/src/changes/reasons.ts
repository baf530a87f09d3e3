import { type Clues, callsAround, givesEither, givesNewValue, givesUnknown, type Test } from "./clues.ts";
import type { Link } from "./link.ts";
import { KEYS_ALONE } from "./passage.ts";
import { holds, overlaps, type Path, stepsOf } from "./paths.ts";
import { type Attribute, hasNewValues, hasUnknowns, isRevised, type Subject } from "./subjects.ts";
import { isManagedChange } from "./triggers.ts";

const ALL: Path = [];
const WHOLE = { forces: false };
const FORCING = { forces: true };
const OWN_REPLACEMENTS = new Set(["replace_because_tainted", "replace_by_request"]);
const COUNTED = new Set([
  undefined,
  "delete_because_count_index",
  "delete_because_each_key",
  "delete_because_enabled_false",
  "delete_because_no_module",
]);

const hidesAttributes: Test = (source) => isRevised(source) && !source.attributes;
const setsOff: Test = (source, reads, isAny) =>
  reads.length === 0 ? isManagedChange(source) : givesEither(source, reads, isAny);

/** Why one instance changes. `oldBlocks` are those that had instances before this plan. */
export function reasonsFor(subject: Subject, clues: Clues, oldBlocks: () => ReadonlySet<string>): Link[] {
  const { action, drift, block, stated } = subject;
  if (action === undefined || (drift?.deleted && action === "create")) return [{ is: "drift", ...WHOLE }];
  if (action === "read") return reasonsToDefer(subject, clues);
  if (isRevised(subject)) return reasonsToRevise(subject, clues);
  if (action === "create" && !oldBlocks().has(block))
    return oldBlocks().size > 0 ? reasonsToBegin(subject, clues, oldBlocks()) : [{ is: "edit", ...WHOLE }];
  const isCounted = action === "create" || (action === "delete" && !stated.deposed && COUNTED.has(stated.reason));
  return isCounted ? reasonsToCount(subject, clues) : [{ is: "edit", ...WHOLE }];
}

/** A block's first instances: it is new, or its `count` was zero. */
function reasonsToBegin(subject: Subject, clues: Clues, oldBlocks: ReadonlySet<string>): Link[] {
  const links = subject.address.includes("[") ? reasonsToCount(subject, clues) : [];
  // A block that follows an old one would have had that one's other instances already.
  const isOneMore = ({ action, block, key, keys }: Subject) =>
    action === "create" && oldBlocks.has(block) && key !== undefined && !subject.keys.includes(keys.at(-1));
  const caused = links.flatMap((link) =>
    link.is === "caused" && !isOneMore(link.by) ? { ...link, inferred: true } : [],
  );
  return caused.length > 0 ? caused : [{ is: "edit", ...WHOLE }];
}

/** An instance comes or goes by its own `count` or `for_each`, or by that of a module around it. */
function reasonsToCount(subject: Subject, clues: Clues): Link[] {
  const { flow } = clues;
  const counters = [...callsAround(subject), subject.block].map((vertex, level) =>
    flow.inRole(subject, "count", vertex, level),
  );
  const linksBy = (test: Test) => counters.flatMap((leads) => clues.referenced(subject, leads, "count", test, WHOLE));
  const links = linksBy(givesNewValue);
  const alike = links.filter((link) => link.is === "caused" && link.by.key === subject.key);
  if (links.length > 0) return alike.length > 0 ? alike : links;
  const isKeyed = subject.address.includes("[");
  const isShown = flow.argumentsOf(subject.block) !== undefined && !counters.some(({ isOpen }) => isOpen);
  if (linksBy(hidesAttributes).length > 0) return [{ is: "unseen", ...WHOLE }];
  const suspects = isKeyed && !isShown ? clues.suspects(subject, hasNewValues) : [];
  // Of two blocks that gain or lose the same key, either may follow the other, or both one variable.
  const hasTwin = suspects?.some(({ action, key }) => action === subject.action && key === subject.key);
  return [{ is: hasTwin ? "unseen" : "edit", inferred: suspects?.length !== 0 || undefined, ...WHOLE }];
}

function reasonsToDefer(subject: Subject, clues: Clues): Link[] {
  const { reason } = subject.stated;
  if (reason === "read_because_check_nested") return [];
  const { flow } = clues;
  const isPending = reason === "read_because_dependency_pending";
  const unknown = (subject.attributes ?? []).flatMap((attribute) => {
    const leads = flow.valueOf(subject, attribute.steps);
    return isPending ? [] : clues.referenced(subject, leads, "value", givesUnknown, { attribute, forces: false });
  });
  const links = unknown.length > 0 ? unknown : clues.pending(subject);
  if (links.length > 0) return links;
  return [
    clues.byElimination(subject, isPending ? "pending" : "value", isPending ? isManagedChange : hasUnknowns, WHOLE),
  ];
}

function reasonsToRevise(subject: Subject, clues: Clues): Link[] {
  const { attributes, action } = subject;
  const given = givenReasons(subject, clues);
  if (!attributes) return given.length > 0 ? given : reasonsUnseen(subject, clues);
  const links = [...given, ...attributes.flatMap((attribute) => unlessIgnored(subject, attribute, clues))];
  if (action === "replace" ? links.some(({ forces }) => forces) : links.length > 0) return links;

  // No argument is known to change, so the attributes that the provider may have computed are all there is to go by.
  const effect = { forces: action === "replace" };
  if (action === "replace" && links.length > 0) return links.map((link) => ({ ...link, ...effect, inferred: true }));
  const known = attributes.filter(({ becomes }) => becomes !== "unknown");
  if (known.length > 0 && action === "update") return known.map((attribute) => ownReason(subject, attribute));
  const isUnknown = attributes.length > known.length;
  if (isUnknown && !isFullyShown(subject, clues)) return [clues.byElimination(subject, "value", hasUnknowns, effect)];
  const set = attributes.filter(({ steps: [name = ""] }) => clues.flow.argumentsOf(subject.block)?.includes(name));
  if (isUnknown && set.length > 0) return set.map((attribute) => ({ is: "edit", attribute, ...effect }));
  return [{ is: "edit", inferred: !isUnknown || undefined, ...effect }];
}

/** Replacements that no attribute forces. */
function givenReasons(subject: Subject, clues: Clues): Link[] {
  const { reason, triggeredBy } = subject.stated;
  if (OWN_REPLACEMENTS.has(reason ?? "")) return [{ is: "edit", ...FORCING }];
  if (reason !== "replace_by_triggers") return [];
  const leads = clues.flow.inRole(subject, "replace_triggered_by");
  const referenced = clues.referenced(subject, leads, "trigger", setsOff, FORCING);
  if (referenced.length > 0) return referenced;
  const logged = triggeredBy === undefined ? [] : clues.named(subject, triggeredBy).filter(isManagedChange);
  if (logged.length > 0) return logged.map((by) => ({ is: "caused", by, how: { kind: "trigger" }, ...FORCING }));
  const by = clues.soleTriggerOf(subject);
  if (!by) return [{ is: "untraced", ...FORCING }];
  return [{ is: "caused", by, how: { kind: "trigger" }, inferred: true, ...FORCING }];
}

/** `-json` output and a log show no attributes. An edit of its own cannot be ruled out, unless nothing else changes. */
function reasonsUnseen(subject: Subject, clues: Clues): Link[] {
  const effect = { forces: subject.action === "replace" };
  const leads = clues.flow.valueOf(subject, ALL);
  const isShown = clues.flow.isWhole(subject.block) && !leads.isOpen;
  // An argument of a new object is as it was, unless it changes for reasons of its own.
  const computed = leads.leads.filter(
    ({ block, reads: [name], isVague }) =>
      name && name !== KEYS_ALONE && !isVague && !clues.flow.argumentsOf(block)?.includes(name),
  );
  const referenced = clues.referenced(subject, { ...leads, leads: computed }, "value", givesUnknown, effect);
  if (referenced.length > 0) {
    // Which of several changes is the one that counts cannot be told, but their roots may be one.
    const suspects = causesIn(clues.referenced(subject, leads, "value", () => true, effect));
    const isSole = suspects.every(({ block }) => block === suspects[0]?.block);
    return isSole
      ? referenced.map((link) => ({ ...link, inferred: true }))
      : [{ is: "among", suspects, inferred: true, ...effect }];
  }
  const isAlone = (isShown && leads.leads.length === 0) || clues.suspects(subject, () => true)?.length === 0;
  return [{ is: isAlone ? (subject.drift ? "drift" : "edit") : "unseen", inferred: subject.drift && true, ...effect }];
}

const causesIn = (links: readonly Link[]) =>
  links.flatMap((link) => (link.is === "caused" ? link.by : link.is === "among" ? link.suspects : []));

const isFullyShown = (subject: Subject, { flow }: Clues) =>
  flow.isWhole(subject.block) && !flow.valueOf(subject, ALL).isOpen;

/** A new object takes the values that the old one ignored, which is no reason for it. Only the folder has `ignore_changes`. */
function unlessIgnored(subject: Subject, attribute: Attribute, clues: Clues): Link[] {
  const { action, block, stated } = subject;
  if (action !== "replace") return reasonsAt(subject, attribute, clues);
  // A map forces as a whole, with the keys that are ignored. What is itself named as forcing cannot be ignored.
  const isNamed = () => stated.forcedBy?.some((path) => holds(attribute.steps, stepsOf(path)));
  if (clues.flow.ignores(block, attribute.steps) && !isNamed()) return [];
  const links = reasonsAt(subject, attribute, clues);
  return attribute.forces || clues.flow.isWhole(block) ? links : links.map((link) => ({ ...link, inferred: true }));
}

function reasonsAt(subject: Subject, attribute: Attribute, clues: Clues): Link[] {
  const { flow } = clues;
  const { steps, becomes, forces } = attribute;
  const effect = { attribute, forces };
  const isSet = flow.argumentsOf(subject.block)?.includes(steps[0] ?? "");
  // A plan's JSON leaves out dynamic blocks, so there an attribute with parts may be set after all.
  const isComputed = isSet === false && (flow.isWhole(subject.block) || steps.length === 1);
  const leads = isSet ? flow.valueOf(subject, steps) : { leads: [], isOpen: !isComputed };
  const test = becomes === "unknown" ? givesUnknown : becomes === "hidden" ? givesEither : givesNewValue;
  const referenced = clues
    .referenced(subject, leads, "value", test, effect)
    .map((link) => (link.is === "edit" ? { ...link, ...ownReason(subject, attribute) } : link));
  const isTelling =
    becomes === "unknown" || clues.subjects.byAddress.get(attribute.echoes?.address ?? "")?.action === "delete";
  const echoed = leads.isOpen && isTelling ? clues.echoed(subject, effect) : [];
  const isNews = (link: Link) =>
    link.is === "caused" && !referenced.some((known) => known.is === "caused" && known.by === link.by);
  if (referenced.length + echoed.length > 0) return [...referenced, ...echoed.filter(isNews)];

  if (becomes === "unknown") {
    const isOpen = leads.isOpen || leads.leads.some(({ isVague }) => isVague);
    if (isOpen && (forces || isSet)) return [clues.byElimination(subject, "value", hasUnknowns, effect)];
    return forces ? [{ is: "edit", ...effect }] : [];
  }
  if (!forces && isNoise(subject, attribute, isComputed)) return [];
  const couldCause = becomes === "hidden" ? () => true : hasNewValues;
  const isDoubtful = leads.isOpen && clues.suspects(subject, couldCause, attribute)?.length !== 0;
  // Either of two that make the same change may refer to the other, or both to one variable.
  // A sensitive value may as well be unknown, which the console does not show.
  if (isDoubtful && (attribute.echoes || becomes === "hidden")) return [{ is: "unseen", ...effect }];
  return [{ ...ownReason(subject, attribute), inferred: isDoubtful || undefined }];
}

/** A new object starts without what the provider filled in, and `tags_all` only follows `tags`. */
function isNoise({ action, attributes = [] }: Subject, attribute: Attribute, isComputed: boolean): boolean {
  const { becomes, steps } = attribute;
  if (action === "replace" && (isComputed || becomes !== "known")) return true;
  const [name = "", ...rest] = steps;
  const followed = name.endsWith("_all") ? [name.slice(0, -"_all".length), ...rest] : undefined;
  if (followed && attributes.some((other) => overlaps(other.steps, followed))) return true;
  return isComputed && becomes !== "absent";
}

function ownReason({ drift }: Subject, attribute: Attribute): Link {
  const undoesDrift = drift?.attributes?.some((path) => overlaps(stepsOf(path), attribute.steps));
  return { is: undoesDrift ? "drift" : "edit", attribute, forces: attribute.forces };
}
