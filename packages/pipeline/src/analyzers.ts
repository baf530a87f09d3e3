import {
  type Analyzer,
  type Finding,
  type Level,
  type LogEvent,
  type Report,
  type Rule,
  type Run,
  TftraceError,
} from "@tftrace/core";
import { obtain, reviseRun } from "@tftrace/report-builder";
import { type Accept, acceptFrom, call, isChecked, lend, settle } from "./plugins/driver.ts";
import { deepFreeze } from "./plugins/freeze.ts";
import { type OptionsByName, type OptionValues, resolveOptions } from "./plugins/options.ts";
import { findEntry, type Registered, type Registry } from "./plugins/registry.ts";

export interface AnalyzerOptions {
  rules?: Readonly<Record<string, Level | "off">>;
  ruleOptions?: OptionsByName;
  signal?: AbortSignal;
  /** Told of an analyzer that failed, whose findings are then left out. Without it, the failure is thrown. */
  onAnalyzerFailure?(error: TftraceError): void;
  /** Told of an analyzer that could not be applied. */
  onNotice?(message: string): void;
}

/** What each analyzer kept of one run's events, by rule. */
export type Watched = Map<string, unknown[]>;

interface Active extends Registered<Analyzer> {
  options: OptionValues;
  accept: Accept;
}

const LEVELS: Level[] = ["error", "warning", "note"];

/** Applies the rules. One that fails is left out, and the others go on. */
export class Analyzers {
  readonly #options: AnalyzerOptions;
  #active: readonly Active[];

  static async create({ analyzers }: Registry, options: AnalyzerOptions): Promise<Analyzers> {
    const { rules = {}, ruleOptions = {} } = options;
    for (const rule of Object.keys(ruleOptions)) findEntry(analyzers, rule, "rule");
    const active = analyzers
      .filter(({ entry }) => rules[entry.name] !== "off")
      .map(async (analyzer) => ({
        ...analyzer,
        options: deepFreeze(await resolveOptions(analyzer, ruleOptions[analyzer.entry.name])),
        accept: await acceptFrom(analyzer),
      }));
    return new Analyzers(await Promise.all(active), options);
  }

  private constructor(active: readonly Active[], options: AnalyzerOptions) {
    this.#active = active;
    this.#options = options;
  }

  get watchEvents(): boolean {
    return this.#active.some(({ entry }) => entry.watch);
  }

  watch(event: LogEvent, watched: Watched): void {
    deepFreeze(event);
    for (const analyzer of this.#active) {
      if (!analyzer.entry.watch) continue;
      try {
        const kept = call(analyzer, "watch", () => analyzer.entry.watch?.(event));
        if (kept !== undefined) obtain(watched, analyzer.entry.name, () => []).push(kept);
      } catch (error) {
        this.#tell(error);
        this.#active = this.#active.filter((other) => other !== analyzer);
      }
    }
  }

  /** A saved report keeps its findings. It gains the rules that it has not met or that are set anew, if they need no events. */
  resume(report: Report): Report {
    const isDue = ({ name, override }: Analyzer) =>
      override || this.#options.ruleOptions?.[name] || !report.rules.some((rule) => rule.name === name);
    const due = this.#active.filter(({ entry }) => isDue(entry));
    for (const { entry } of due.filter(({ entry }) => entry.watch)) {
      this.#options.onNotice?.(
        `The analyzer "${entry.name}" was not run: it watches events, and a saved report has none.`,
      );
    }
    this.#active = due.filter(({ entry }) => !entry.watch);
    const names = new Set(this.#active.map(({ entry }) => entry.name));
    return {
      ...report,
      runs: report.runs.map((run) => ({ ...run, findings: run.findings.filter(({ rule }) => !names.has(rule)) })),
      rules: report.rules.filter(({ name }) => !names.has(name)),
    };
  }

  /** The report with its findings and rules. A rule that fails on a snapshot is still tried on the next report. */
  async apply(report: Report, watched: readonly Watched[], mask: (finding: Finding) => Finding): Promise<Report> {
    const working = new Set(this.#active);
    const runs: Run[] = [];
    for (const [index, run] of report.runs.entries()) {
      let { findings } = run;
      for (const analyzer of working) {
        try {
          findings = findings.concat(await this.#findingsOf(analyzer, run, watched[index], mask));
        } catch (error) {
          this.#tell(error);
          working.delete(analyzer);
        }
      }
      runs.push(reviseRun(run, { findings: this.#rank(findings) }));
    }
    return { ...report, runs, rules: [...report.rules, ...[...working].map(({ entry }) => this.#ruleOf(entry))] };
  }

  async #findingsOf(
    analyzer: Active,
    { findings: _, ...run }: Run,
    watched: Watched | undefined,
    mask: (finding: Finding) => Finding,
  ): Promise<Finding[]> {
    const { entry, options, accept } = analyzer;
    const analyze = async () => {
      const context = { run: lend(analyzer, run), watched: [...(watched?.get(entry.name) ?? [])], options };
      const drafts = await entry.analyze(context);
      if (!drafts?.[Symbol.iterator]) throw new Error("analyze() must return a list of findings.");
      return [...drafts].map(({ level = entry.level ?? "warning", addresses = [], evidence = [], ...draft }) => {
        const finding = { ...draft, evidence, rule: entry.name, level, addresses };
        return accept(finding, ({ checkFinding }) => {
          const fault = checkFinding(finding);
          return fault && `it returned an invalid finding: ${fault}`;
        });
      });
    };
    const found = await settle(analyzer, analyze, this.#options.signal);
    // The run is masked already. Events were not, nor were the records that a plugin's own parser saw.
    return entry.watch || isChecked(analyzer) ? found.map(mask) : found;
  }

  /** The sort is stable, so within a level the order of the rules puts causes before effects. */
  #rank(findings: readonly Finding[]): Finding[] {
    return findings
      .flatMap(({ rule, level: own, ...rest }) => {
        const level = this.#options.rules?.[rule] ?? own;
        return level === "off" ? [] : { rule, level, ...rest };
      })
      .sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
  }

  #ruleOf({ name, description, help = description, level = "warning" }: Analyzer): Rule {
    const chosen = this.#options.rules?.[name] ?? level;
    return { name, level: chosen === "off" ? level : chosen, description, help };
  }

  #tell(error: unknown): void {
    if (!(error instanceof TftraceError && this.#options.onAnalyzerFailure)) throw error;
    this.#options.onAnalyzerFailure(error);
  }
}
