import type { Report } from "@tftrace/core";
import type { AnalyzeOptions, FurtherInput } from "@tftrace/pipeline";
import { prepareAnalysis } from "@tftrace/pipeline/internal";
import { EXIT, exitWith } from "../exit.ts";
import type { Setup } from "../setup/load-setup.ts";
import { furtherInput, withInput } from "./input.ts";
import { scoutFor } from "./scout-thread.ts";
import { SpillFile } from "./spill-file.ts";
import { notice } from "./terminal.ts";

export interface ReadOptions {
  buildSteps?: boolean;
  /** What the command makes of the report shows no request's headers or body. */
  brief?: boolean;
  /** It shows the run that is chosen by default, and no more than a list of the others. */
  defaultRun?: boolean;
  /**
   * Throw if an analyzer fails, so that a file is never replaced by a result that lacks findings.
   * Otherwise the failure is reported, the exit status becomes 2, and the other findings are returned.
   */
  strict?: boolean;
  /** Default: those that `--with` names. */
  further?: readonly FurtherInput[];
}

const pluginsMayRead = (part: "httpContent" | "otherRuns", { analyzers, transforms, exporters }: Setup["registry"]) =>
  [...analyzers, ...transforms, ...exporters.filter(({ entry }) => entry[part] !== false)].some(
    ({ builtIn }) => !builtIn,
  );

const mayShelve = ({ exporters }: Setup["registry"]) =>
  exporters.every(({ entry }) => entry.runsInTurn || entry.otherRuns === false);

export const readReport = (log: string, setup: Setup, options?: ReadOptions): Promise<Report> =>
  withInput(log, async (content) => {
    const scout = scoutFor(log, setup.registry);
    const store = mayShelve(setup.registry) ? new SpillFile() : undefined;
    const { read } = await prepareAnalysis(analysisOptions(setup, options), { scout, store });
    return read(content);
  });

export const analysisOptions = (
  setup: Setup,
  { buildSteps, brief, defaultRun, strict, further }: ReadOptions = {},
): AnalyzeOptions => ({
  with: further ?? setup.with.map(furtherInput),
  registry: setup.registry,
  redact: setup.redact,
  rules: setup.config.rules,
  ruleOptions: setup.config.ruleOptions,
  buildSteps,
  httpContent: !brief || pluginsMayRead("httpContent", setup.registry),
  otherRuns: !defaultRun || pluginsMayRead("otherRuns", setup.registry),
  onNotice: notice,
  onAnalyzerFailure(error) {
    if (strict) throw error;
    notice(error.message);
    exitWith(EXIT.failed);
  },
});
