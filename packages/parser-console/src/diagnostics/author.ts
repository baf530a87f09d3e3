import type { Diagnostic } from "./parse.ts";

export type Doubt = "slight" | "strong";

/** How a diagnostic stood in the text. */
export interface Setting {
  boxed: boolean;
  /** It has an empty line before and after it, as Terraform gives each one that has no box. */
  setApart: boolean;
  /** Other output of Terraform's has come before it. */
  inOutput: boolean;
  /** The error before it had a box. One command draws all of its boxes, or none. */
  afterBox: boolean;
  /** The last output was the result of an init. The next command may fail before it prints anything else. */
  afterInit: boolean;
}

/** Titles of what a command checks before it does any work. */
const FIRST_CHECKS = [
  "Error acquiring the state lock",
  "Backend (?:initialization required|configuration changed)",
  "Inconsistent dependency lock file",
  "Required plugins are not installed",
  "Saved plan (?:is stale|does not match)",
  "Unsupported (?:Terraform|OpenTofu) Core version",
  "No value for required variable",
  "No configuration files$",
  "Values? for undeclared variable",
  "Module (?:not installed|source has changed|version requirements have changed)",
];
export const FIRST_CHECK = new RegExp(`^(?:${FIRST_CHECKS.join("|")})`);

/** Titles of Terraform's own that come with no place in the configuration. */
const OWN_TITLES = [
  ...FIRST_CHECKS,
  "Cycle:",
  "Error releasing the state lock",
  "Error (?:applying|running|creating) plan",
  "Error (?:refreshing|locking|loading|saving|uploading) state",
  "[Ee]rror asking for (?:approval|user input|confirmation)",
  "Failed to (?:query available provider|install provider|load plugin schemas|instantiate provider|get existing workspaces)",
  "Failed to (?:(?:load|save|persist|serialize) state|create local state file|write plan file|load .* as a plan file)",
  "(?:Terraform|OpenTofu) left the following resources",
  "Plugin did not respond",
  "Unrecognized remote plugin message|timeout while waiting for plugin to start|Could not load plugin",
  String.raw`The terraform-provider-\S+ plugin crashed`,
  "Provider (?:produced|configuration not present)",
  "Invalid provider configuration",
  "Incompatible provider version",
  "Resource already managed by",
  "Cannot import non-existent remote object",
  "Resource targeting is in effect",
  "Applied changes may be incomplete",
  "Failed to (?:download module|read (?:plan from plan|variables) file|ask for approval|load backend|get provider schema)",
  "Unreadable module (?:sub)?directory",
  "Invalid (?:legacy provider address|for_each argument|count argument)",
  "Missing required provider",
  "Instance cannot be destroyed",
  "Resource instance managed by newer provider",
  "(?:local-exec|remote-exec|file) provisioner error",
];
export const OWN_TITLE = new RegExp(`^(?:${OWN_TITLES.join("|")})`);
/**
 * CI systems and Terraform's wrappers, which only report a status; GitHub's page, which puts the label over the start of
 * an [ERROR] record; and tflint, which copies Terraform's layout.
 */
const OTHERS_TITLE =
  /^(?:Process completed with exit code|(?:Terraform|OpenTofu) exited with code|The (?:process '.*' failed with exit code|operation was canceled\.)|\w+ exited with code '|Script failed with exit code)|^-\d\dT\d\d:\d\d:|\((?:terraform|aws|azurerm|google)(?:_[a-z\d]+){2,}\)$/;
/** Words of the providers' SDKs, or of the clouds' Go clients. */
export const SDK_WORDS =
  /operation error \w|[Ss]tatus ?[Cc]ode: ?\d{3}, [Rr]equest ?[Ii]|googleapi: |StatusCode=\d|unexpected status \d{3}|waiting for (?:state to become|resource to be gone)|wanted target '/;
const TRADE_WORDS = new RegExp(
  String.raw`${SDK_WORDS.source}|terraform|opentofu|tfstate|\.tf\b|\bprovider\b|error\(s\) occurred|rpc error: code|Kubernetes cluster unreachable|\b(?:aws|azurerm|google|kubernetes|helm)_[a-z]`,
  "i",
);
/** Packer, Nomad and Docker print faults in their own HCL with the same library. */
const OTHERS_FILE = /\.(?:pkr|pkrvars|nomad)(?:\.hcl)?$|docker-bake[\w.]*$/;

/** Any program may print "Error: ". Undefined where it is sure that Terraform did. */
export function doubtOf({ summary, detail = "", source, vertex }: Diagnostic, setting: Setting): Doubt | undefined {
  if (setting.boxed) return undefined;
  if (source && OTHERS_FILE.test(source.file)) return "strong";
  if (source || vertex || OWN_TITLE.test(summary)) return undefined;
  const isOfTheTrade = TRADE_WORDS.test(`${summary}\n${detail.split("\n", 10).join("\n")}`);
  if (!setting.inOutput) return isOfTheTrade ? "slight" : "strong";
  if (!setting.setApart || setting.afterBox) return "strong";
  return setting.afterInit && isOfTheTrade ? undefined : "slight";
}

export const ownTitleIn = (text: string): string | undefined => OWN_TITLE.exec(text)?.[0];

export const hasOthersTitle = (text: string): boolean => OTHERS_TITLE.test(text);

export const hasOwnTitle = (text: string): boolean => OWN_TITLE.test(text);

/** Other programs draw tables and frames with the same bar, but on both sides. */
export const isTableRow = (line: string): boolean => line.trim().slice(1).endsWith("│");
