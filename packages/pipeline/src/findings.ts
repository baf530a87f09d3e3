import type { Analyzer, Finding, Level, Rule, Run, TftraceError } from "@tftrace/core";
import { deepFreeze, settle } from "./plugins/guard.ts";
import type { Registered } from "./plugins/registry.ts";
import { loadValidators } from "./validate.ts";

export type RuleLevels = Readonly<Record<string, Level | "off">>;

export interface FindingOptions {
  ruleLevels?: RuleLevels;
  signal?: AbortSignal;
  /** Told of an analyzer that failed, whose findings are then left out. Without it, the failure is thrown. */
  onAnalyzerFailure?(error: TftraceError): void;
}

const LEVELS: Level[] = ["error", "warning", "note"];

export function ruleOf(
  { name, description, help = description, level = "warning" }: Analyzer,
  levels: RuleLevels = {},
): Rule {
  const chosen = levels[name];
  return { name, level: chosen === undefined || chosen === "off" ? level : chosen, description, help };
}

/** Applies the user's levels. The sort is stable, so within a level the order of the rules puts causes before effects. */
export function rank(findings: readonly Finding[], levels: RuleLevels = {}): Finding[] {
  return findings
    .flatMap((finding) => {
      const level = levels[finding.rule] ?? finding.level;
      return level === "off" ? [] : [{ ...finding, level }];
    })
    .sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
}

export async function findingsOf(
  run: Run,
  analyzer: Registered<Analyzer>,
  watched: readonly unknown[],
  signal: AbortSignal | undefined,
): Promise<Finding[]> {
  const { entry, builtIn } = analyzer;
  const { name: rule, level } = ruleOf(entry);
  const { findings: _, ...facts } = run;
  const validators = builtIn ? undefined : await loadValidators();
  return settle(
    analyzer,
    "analyzer",
    async () => {
      const drafts = [...(await entry.analyze({ run: builtIn ? facts : deepFreeze(facts), watched }))];
      const findings = drafts.map((draft) => ({
        ...draft,
        rule,
        level: draft.level ?? level,
        addresses: draft.addresses ?? [],
      }));
      const fault = findings.map((finding) => validators?.checkFinding(finding)).find(Boolean);
      if (fault) throw new Error(`it returned an invalid finding: ${fault}`);
      // A copy, because masking changes it and its parts may be the run's own.
      return structuredClone(findings);
    },
    signal,
  );
}
