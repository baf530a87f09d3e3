import type { ParsedEvent, Tool } from "@tftrace/core";

const result = (command: string, final = true): ParsedEvent => ({ kind: "run-result", command, final });
const opens = (command: string): ParsedEvent => ({ kind: "form", form: "console", opens: command });
const REMOTE = "in (?:the remote backend|HCP Terraform|Terraform (?:Cloud|Enterprise))";

/** Up to 0.11, and in a remote run, this is printed as an error. */
export const DECLINED = /^(?:Apply|Destroy) (?:cancell?ed|discarded)\./;

/** The errors of a test's teardown stand under this. */
export const TEARDOWN_FAILED: ParsedEvent = { kind: "form", form: "console" };

const NOTICES: [start: string, event: ParsedEvent][] = [
  ["Apply complete!", result("apply")],
  ["Destroy complete!", result("destroy")],
  ["Import successful!", result("import")],
  [String.raw`Successfully (?:removed \d+ resource instance|moved \d+ object)\(s\)\.`, result("state")],
  ["(?:Terraform|OpenTofu) state has been successfully unlocked!", result("force-unlock")],
  // The address stays out of the match, which a strict copy keeps.
  ["Resource instance (?=.{1,400} has been marked as tainted)", result("taint")],
  ["Resource instance (?=.{1,400} has been successfully untainted)", result("untaint")],
  ["Success! The configuration is valid", result("validate")],
  [String.raw`Success! \d+ passed, 0 failed`, result("test")],
  [String.raw`Failure! \d+ passed, \d+ failed`, { kind: "run-failed", command: "test", final: true }],
  [
    String.raw`Planning failed\. \w+ encountered|\w+ planned the following actions, but then`,
    { kind: "run-failed", final: false },
  ],
  ["(?:Terraform|OpenTofu) encountered an error destroying resources", TEARDOWN_FAILED],
  ["Operation failed: failed running (?:terraform|tofu)", { kind: "run-failed", final: true }],
  ["(?:Terraform|OpenTofu|HCP Terraform|Terraform Cloud) has been successfully initialized!", result("init")],
  [String.raw`Plan: \d+ to `, result("plan", false)],
  [String.raw`No changes\. `, result("plan", false)],
  ["Changes to Outputs:", result("plan", false)],
  ["Saved the plan to:|This plan was saved to:|Note: You didn't (?:use the -out|specify an)", result("plan")],
  [String.raw`(?:\^C){0,9}(?:Interrupt|Two interrupts) received`, { kind: "interrupt" }],
  [String.raw`Releasing state lock\.`, { kind: "run-closing" }],
  ["Do you really want to destroy", { kind: "prompt", command: "destroy" }],
  ["Do you want to perform these actions", { kind: "prompt", command: "apply" }],
  [" {0,2}Enter a value:", { kind: "prompt" }],
  [DECLINED.source.slice(1), { kind: "run-declined" }],
  [`Running plan ${REMOTE}`, opens("plan")],
  [`Running apply ${REMOTE}`, opens("apply")],
  [String.raw`Initializing (?:the backend|provider plugins|modules)\.\.\.`, opens("init")],
];
const NOTICE = new RegExp(`^(?:${NOTICES.map(([start]) => `(${start})`).join("|")})`);

export const NOTICE_STARTS = NOTICES.map(([start]) => start.replace(" {0,2}", "")).join("|");

/** A command as a shell's prompt or its trace shows it, unless others follow on the same line. */
const TYPED =
  /^(?:[$+%>]|\S{1,80}[$#%>]) (?:terraform|tofu) (?:-chdir=\S+ )?(apply|destroy|plan|init|refresh|import|validate|test)\b(?!.*(?:;|&&|\|\|))/;
/** The shells' words for SIGKILL: bash in a script, then zsh. */
const KILLED = /(?:: line \d+: +\d+ Killed|^(?:zsh:|\[\d+\] +(?:\+ )?\d+) killed) +(?:\w+=\S* +)*(\S+)/;
/** These do not name the command. Status 137 is SIGKILL's. */
const SOMETHING_KILLED = new RegExp(
  [
    String.raw`^(?:\S*sh: \d+: )?Killed(?:: 9)?\s*$`,
    String.raw`^make(?:\[\d+\])?: \*\*\* \[.*\] (?:Killed|Error 137)`,
    String.raw`^(?:signal: killed|exit status 137|(?:\S+ )?exited with code 137)\s*$`,
    String.raw`^(?:##\[error\]|Error: |ERROR: ).{0,60}(?:exit code 137|exited with code '?137|OOMKilled)`,
  ].join("|"),
);

/** A line about the run as a whole. */
export function noticeEvent(text: string): ParsedEvent | undefined {
  const notice = NOTICE.exec(text);
  if (notice) return NOTICES[notice.findIndex((group, at) => at > 0 && group) - 1]?.[1];
  const [, command] = TYPED.exec(text) ?? [];
  return command ? opens(command) : undefined;
}

export function killEvent(text: string): ParsedEvent | undefined {
  if (!text.includes("illed") && !text.includes("137")) return undefined;
  const [, program] = KILLED.exec(text) ?? [];
  const isNamed = program !== undefined && /(?:terraform|tofu)["}]*$/i.test(program);
  const isUnnamed = program === undefined ? SOMETHING_KILLED.test(text) : /^"?\$|terragrunt$|^timeout$/.test(program);
  if (!isNamed && !isUnnamed) return undefined;
  return { kind: "crash", origin: "core", cause: "killed", doubtful: !isNamed || undefined };
}

/** The last line of a log that `tftrace run` wrote. */
const EXITED = /^tftrace: the command exited with status (\d+)$/;
/** A shell gives 128 and the number of the signal: SIGHUP, SIGINT, SIGKILL and SIGTERM. */
const SIGNALLED = new Map<number, ParsedEvent>([
  [129, { kind: "interrupt" }],
  [130, { kind: "interrupt" }],
  [137, { kind: "crash", origin: "core", cause: "killed" }],
  [143, { kind: "interrupt" }],
]);

export function exitEvents(text: string): ParsedEvent[] | undefined {
  const [, digits] = EXITED.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const status = Number(digits);
  return [SIGNALLED.get(status) ?? [], { kind: "run-exited", status } as const].flat();
}

const TOOL =
  /^(Terraform|OpenTofu) (?:used the selected providers|will perform the following|has compared|has been succ|v(\d\S*)$)/;

/** A line that names the tool, or its version too. */
export function toolEvent(text: string): ParsedEvent | undefined {
  const [, name, version] = TOOL.exec(text) ?? [];
  if (!name) return undefined;
  const tool: Tool = name === "OpenTofu" ? "opentofu" : "terraform";
  return version ? { kind: "run-started", tool, version, form: "console" } : { kind: "form", form: "console", tool };
}

const COUNTS = /^(?:[ ,.:]|\d{1,6}\b|Resources|(?:add|chang|destroy|import|forg[eo]t)(?:ed|e|ten)?\b|to\b)*$/;

/** A notice's own words, with its counts. A prompt is left out, since any line after it would pass for its answer. */
export function noticeWording(text: string): string | undefined {
  const [wording] = NOTICE.exec(text) ?? [];
  if (wording === undefined || noticeEvent(text)?.kind === "prompt") return undefined;
  return COUNTS.test(text.slice(wording.length)) ? text : wording;
}
