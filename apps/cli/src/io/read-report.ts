import type { Report } from "@tftrace/core";
import { type AnalyzeOptions, analyze, type FurtherInput } from "@tftrace/pipeline";
import { EXIT, exitWith } from "../exit.ts";
import type { Setup } from "../setup/load-setup.ts";
import { furtherInput, withInput } from "./input.ts";
import { notice } from "./terminal.ts";

export interface ReadOptions {
  buildSteps?: boolean;
  /** What the command makes of the report shows no request's headers or body. */
  brief?: boolean;
  /**
   * Throw if an analyzer fails, so that a file is never replaced by a result that lacks findings.
   * Otherwise the failure is reported, the exit status becomes 2, and the other findings are returned.
   */
  strict?: boolean;
  /** Default: those that `--with` names. */
  further?: readonly FurtherInput[];
}

const pluginsMayReadHttpContent = ({ analyzers, transforms, exporters }: Setup["registry"]) =>
  [...analyzers, ...transforms, ...exporters.filter(({ entry }) => entry.httpContent !== false)].some(
    ({ builtIn }) => !builtIn,
  );

export const readReport = (log: string, setup: Setup, options?: ReadOptions): Promise<Report> =>
  withInput(log, (content) => analyze(content, analysisOptions(setup, options)));

export const analysisOptions = (
  setup: Setup,
  { buildSteps, brief, strict, further }: ReadOptions = {},
): AnalyzeOptions => ({
  with: further ?? setup.with.map(furtherInput),
  registry: setup.registry,
  redact: setup.redact,
  rules: setup.config.rules,
  ruleOptions: setup.config.ruleOptions,
  buildSteps,
  httpContent: !brief || pluginsMayReadHttpContent(setup.registry),
  onNotice: notice,
  onAnalyzerFailure(error) {
    if (strict) throw error;
    notice(error.message);
    exitWith(EXIT.failed);
  },
});
