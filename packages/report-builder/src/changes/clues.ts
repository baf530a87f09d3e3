import { type Cause, modulesAround, parseVertex, type Run } from "@tftrace/core";
import { obtain } from "../collections.ts";
import { Flow, type Lead, type Leads, wayOf } from "./flow.ts";
import { InstanceFinder } from "./instances.ts";
import { type Effect, type Link, MAX_LISTED } from "./link.ts";
import { KEYS_ALONE } from "./passage.ts";
import { overlaps, type Path, stepsOf } from "./paths.ts";
import {
  isVerbatim,
  judgeOfKeys,
  judgeOfValues,
  mayBeAbsent,
  type Reading,
  restOf,
  withoutUntaken,
} from "./readings.ts";
import { type Attribute, comesOrGoes, isRevised, type Subject, type Subjects } from "./subjects.ts";
import { allBut, suspectsIn } from "./suspects.ts";
import { soleTriggerIn } from "./triggers.ts";

export type Test = (source: Subject, reads: Path, isAny: boolean) => boolean;

const changesAt = ({ attributes }: Subject, reads: Path, isWanted: (attribute: Attribute) => boolean) =>
  attributes?.some((attribute) => isWanted(attribute) && overlaps(attribute.steps, reads));

/** Whether what is read of `source` is known only after apply. The console hides that of a sensitive value. */
export const givesUnknown: Test = (source, reads) =>
  changesAt(source, reads, ({ becomes }) => becomes === "unknown") ??
  (source.action === "create" || source.action === "replace" || source.action === "read");

/** Whether what is read of `source` is known, and is not what it was. */
export const givesNewValue: Test = (source, reads, isAny) => {
  if (comesOrGoes(source)) return isAny && !source.drift && !source.stated.deposed;
  if (isRevised(source) && changesAt(source, reads, ({ becomes }) => becomes !== "unknown")) return true;
  return source.action === undefined && (source.drift?.attributes ?? []).some((path) => overlaps(stepsOf(path), reads));
};

export const givesEither: Test = (...read) => givesUnknown(...read) || givesNewValue(...read);

/** The ways to find what leads to a change, from the surest to the least sure. */
export class Clues {
  readonly flow: Flow;
  readonly subjects: Subjects;
  readonly soleTriggerOf: ReturnType<typeof soleTriggerIn>;
  readonly #finder: InstanceFinder;
  readonly #suspectsOf: ReturnType<typeof suspectsIn>;
  readonly #passed = new Map<readonly Subject[], Map<Test, Map<string, Subject[]>>>();
  readonly #awaited = new Map<string, string[]>();

  constructor(run: Run, subjects: Subjects) {
    this.subjects = subjects;
    this.flow = new Flow(run, (block) => subjects.byBlock.has(block));
    this.#finder = new InstanceFinder(subjects);
    this.#suspectsOf = suspectsIn(run, subjects);
    this.soleTriggerOf = soleTriggerIn(run, subjects);
  }

  /** The changes that the references lead to and that pass the test, and an edit where the values show more than those. */
  referenced(subject: Subject, found: Leads, kind: Cause["kind"], test: Test, effect: Effect): Link[] {
    const { attribute } = effect;
    const all = found.leads.flatMap((lead) => this.#sources(subject, lead, test).map((by) => ({ lead, by })));
    if (all.length === 0) return [];
    const readings = attribute ? withoutUntaken(subject, attribute, all) : all;
    const judge = attribute ? judgeOfValues(attribute, readings, found) : judgeOfKeys(subject, kind, found);
    const links: Link[] = [];
    const link = ({ lead, by }: Reading, isGuess = false) => {
      if (by === subject) return;
      const verdict = lead.isContested ? judge({ lead, by }) : "taken";
      if (verdict === "open") {
        links.push({ is: "unseen", ...effect });
        return;
      }
      // A reference to a whole object is mostly one whose further steps were lost, as in `flatten(a.b)[0].id`.
      const isBlurred = lead.reads.length === 0 && (kind === "value" || (kind === "count" && isRevised(by)));
      // No value shows whether an instance that the reference can do without is all that changes around it.
      const isBeside =
        comesOrGoes(by) && !isVerbatim({ lead, by }) && !test(by, lead.reads, this.#takesAny(subject, lead));
      const inferred = isGuess || lead.isLoose || isBlurred || isBeside || verdict === "likely" || undefined;
      const isWhole = lead.reads[0] === KEYS_ALONE || (kind === "trigger" && lead.reads.length === 0);
      const reads = isWhole ? undefined : lead.reads;
      const { source, through } = wayOf(lead);
      links.push({ is: "caused", by, reads, how: { kind, source, through }, inferred, ...effect });
    };
    const rest = attribute && restOf(attribute, readings, found);
    for (const reading of readings) if (!reading.lead.isVague) link(reading, rest === "doubtful");
    if (rest === "edit") links.push({ is: "edit", inferred: true, ...effect });
    const candidates = readings.filter(({ lead }) => lead.isVague);
    if (candidates.length === 0) return links;

    // Of the values that may be the one that is taken, the old value shows which one it is.
    const echoed = this.subjects.byAddress.get(attribute?.echoes?.address ?? "");
    const shown =
      echoed && candidates.find(({ lead }) => lead.block === echoed.block && test(echoed, lead.reads, true));
    if (shown) {
      link({ lead: shown.lead, by: echoed });
      return links;
    }
    const suspects = [...new Set(candidates.map(({ by }) => by))];
    if (suspects.some(({ block }) => block !== suspects[0]?.block))
      return [...links, { is: "among", suspects, inferred: true, ...effect }];
    const namesakes = candidates.filter(({ by }) => by.key !== undefined && by.key === subject.key);
    // An unknown value comes from somewhere.
    const isSure = suspects.length === 1 && links.length === 0 && attribute?.becomes === "unknown";
    for (const reading of namesakes.length > 0 ? namesakes : candidates) link(reading, !isSure);
    return links;
  }

  #takesAny(subject: Subject, lead: Lead): boolean {
    return lead.isItem || this.#finder.along(subject, lead).isAny;
  }

  #sources(subject: Subject, lead: Lead, test: Test): readonly Subject[] {
    const { instances, isAny } = this.#finder.along(subject, lead);
    const passing = () =>
      instances.filter((by) => test(by, lead.reads, isAny || lead.isItem || mayBeAbsent({ lead, by })));
    if (instances.length <= 1) return passing();
    const byTest = obtain(this.#passed, instances, () => new Map<Test, Map<string, Subject[]>>());
    const byReads = obtain(byTest, test, () => new Map<string, Subject[]>());
    return obtain(byReads, lead.reads.join("\n"), () => passing().slice(0, MAX_LISTED));
  }

  /** The changes that put off a read: of resources that it names, or that it or a module around it `depends_on`. */
  pending(subject: Subject): Link[] {
    const { flow } = this;
    const isManaged = (block: string) => parseVertex(block).kind === "resource";
    const named = flow.referencesOf(subject.block).filter(({ role, to }) => role === "depends_on" || isManaged(to));
    const inherited = callsAround(subject).flatMap((module) => flow.referencesOf(module, "depends_on"));
    return [...named, ...inherited].flatMap(({ from, to, source }) => {
      const how = {
        kind: "pending" as const,
        source,
        through: from === subject.block ? undefined : [{ vertex: from, source }],
      };
      return obtain(this.#awaited, to, () => flow.awaitedThrough(to).filter(isManaged))
        .flatMap((block) => this.#finder.beside(subject, block).slice(0, MAX_LISTED))
        .filter(({ action }) => action !== undefined)
        .slice(0, MAX_LISTED)
        .map((by): Link => ({ is: "caused", by, how, forces: false }));
    });
  }

  /** The instances that an address within the subject's module names, whatever attribute follows it. */
  named(subject: Subject, local: string): readonly Subject[] {
    const [resource = ""] = /^[^.]+\.[^.[]+(?:\[(?:\d+|".*?")\])?/.exec(local) ?? [];
    const { block, key, address } = parseVertex([...subject.modulePath, resource].join("."));
    const found = this.#finder.beside(subject, block);
    return (key === undefined ? found : found.filter((each) => each.address === address)).slice(0, MAX_LISTED);
  }

  /** The change that had the same old value, unless the graph rules that out. */
  echoed(subject: Subject, effect: Effect): Link[] {
    const { echoes } = effect.attribute ?? {};
    const by = echoes && this.subjects.byAddress.get(echoes.address);
    if (!by || by.block === subject.block || this.#suspectsAt(subject, effect.attribute)?.includes(by.block) === false)
      return [];
    return [{ is: "caused", by, reads: stepsOf(echoes.path), how: { kind: "value" }, inferred: true, ...effect }];
  }

  /** The other changes that could lead to this one. Undefined if they are too many to say anything by. */
  suspects(subject: Subject, couldCause: (other: Subject) => boolean, attribute?: Attribute): Subject[] | undefined {
    return this.#suspectsAt(subject, attribute)?.flatMap((block) =>
      this.#finder.beside(subject, block).slice(0, MAX_LISTED).filter(couldCause),
    );
  }

  /** A plan's JSON leaves out a dynamic block with its edges, so there its graph rules nothing out. */
  #suspectsAt({ block }: Subject, attribute: Attribute | undefined): readonly string[] | undefined {
    const [name = "", part] = attribute?.steps ?? [];
    const isLeftOut =
      part !== undefined && !this.flow.isWhole(block) && this.flow.argumentsOf(block)?.includes(name) === false;
    // What is unknown and forces nothing is far more often computed by the provider.
    const mayBeDynamic = isLeftOut && (attribute?.forces || attribute?.becomes !== "unknown");
    return mayBeDynamic ? allBut(block, this.subjects) : this.#suspectsOf(block);
  }

  /** What is left when all that cannot be the cause is ruled out. */
  byElimination(subject: Subject, kind: Cause["kind"], couldCause: (other: Subject) => boolean, effect: Effect): Link {
    const suspects = this.suspects(subject, couldCause, effect.attribute);
    const [only, another] = suspects ?? [];
    if (!suspects) return { is: "untraced", ...effect };
    // Nothing else changes, so it is a function such as timestamp().
    if (!only) return { is: kind === "value" ? "edit" : "untraced", inferred: true, ...effect };
    if (another) return { is: "among", suspects, inferred: true, ...effect };
    return { is: "caused", by: only, how: { kind }, inferred: true, ...effect };
  }
}

/** The module calls around it, outermost first and without keys. */
export const callsAround = ({ block }: Subject): string[] => modulesAround(parseVertex(block));
