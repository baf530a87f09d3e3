import type { Action, ParsedEvent, ResourceEvent } from "@tftrace/core";
import { ADDRESS } from "./lines.ts";

type Meaning = [state: ResourceEvent["state"], action?: Action];

const VERBS: Record<string, Meaning> = {
  "Creating...": ["started", "create"],
  "Modifying...": ["started", "update"],
  "Destroying...": ["started", "delete"],
  "Reading...": ["started", "read"],
  "Opening...": ["started", "open"],
  "Importing...": ["planned", "import"],
  "Still creating...": ["progress", "create"],
  "Still modifying...": ["progress", "update"],
  "Still destroying...": ["progress", "delete"],
  "Still reading...": ["progress", "read"],
  "Still opening...": ["progress", "open"],
  "Creation complete": ["succeeded", "create"],
  "Modifications complete": ["succeeded", "update"],
  "Destruction complete": ["succeeded", "delete"],
  "Read complete": ["succeeded", "read"],
  "Opening complete": ["succeeded", "open"],
  "Open complete": ["succeeded", "open"],
  "Refreshing state...": ["refreshing"],
};

const PLANS: Record<string, Action> = {
  "will be created": "create",
  "will be updated in-place": "update",
  "will be destroyed": "delete",
  "will be read during apply": "read",
  "will be imported": "import",
  "will no longer be managed": "forget",
  "will be removed from": "forget",
  "must be replaced": "replace",
  "will be replaced": "replace",
  "is tainted, so must be replaced": "replace",
  "is tainted, so it must be replaced": "replace",
};

const LEGACY_PLANS: Record<string, Action> = {
  "+": "create",
  "~": "update",
  "-": "delete",
  "-/+": "replace",
  "<=": "read",
};

/** Forums and word processors make one character of three dots. */
const anyOf = (table: object) => Object.keys(table).join("|").replaceAll("...", "(?:\\.{3}|…)");
const DEPOSED = String.raw`(?: \((?:deposed|tainted)(?: object)? ?#?(\w*)\))?`;

export const PROGRESS_START = `(${ADDRESS})${DEPOSED}: (${anyOf(VERBS)})`;
export const PLAN_START = `# (${ADDRESS})${DEPOSED} (${anyOf(PLANS)})`;

const PROGRESS = new RegExp(`^${PROGRESS_START}`, "u");
const PLAN = new RegExp(`^\\s*${PLAN_START}`, "u");
const LEGACY_PLAN = new RegExp(String.raw`^ {0,2}(-/\+|<=|[+~-]) (${ADDRESS})(?: \([a-z ]+\))*$`, "u");
const ELAPSED = /(?:^ after |[[( ])(?=\d)(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s)?(?: elapsed|(?<=s)(?= |$))/;
const ID = /\[id=(.+?)(?:, \w+ elapsed)?\]\s*$|\(ID: (.+?)(?:, \w+ elapsed)?\)\s*$/;
const PROVISIONER = new RegExp(
  String.raw`^(${ADDRESS})(?:: Provisioning with '([\w-]+)'| \((local-exec|remote-exec|file|chef|habitat|puppet|salt-masterless)\):(.*))`,
  "u",
);

/** These follow "Connecting to remote host", which is the line that tells what goes on. */
const CONNECTION_SETTING =
  /^ {3}(?:Host|Port|User|Password|Private key|Certificate|SSH Agent|Checking Host Key|Target Platform|HTTPS|Insecure|NTLM|CACert):/;

function elapsedMs(rest: string): number | undefined {
  // An id stands before the time while work goes on, and may look like one.
  const [match, hours = 0, minutes = 0, seconds = 0] =
    ELAPSED.exec(rest.slice(Math.max(0, rest.lastIndexOf(", ", rest.indexOf(" elapsed"))))) ?? [];
  return match ? ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000 : undefined;
}

/** A line on one resource's progress, or its heading in a plan. */
export function resourceEvent(text: string, inPlan: boolean): ResourceEvent | undefined {
  const progress = PROGRESS.exec(text);
  if (progress) {
    const [start, logged = "", deposed, verb = ""] = progress;
    const [state, action] = VERBS[verb.replace("…", "...")] ?? [];
    if (!state) return undefined;
    const elapsed = state === "progress" || state === "succeeded" ? elapsedMs(text.slice(start.length)) : undefined;
    const address = logged.replace(/\.deposed$/, "");
    const [, id, legacyId] = ID.exec(text.slice(start.length)) ?? [];
    return { kind: "resource", console: true, address, state, action, deposed, elapsedMs: elapsed, id: id ?? legacyId };
  }
  const [, address, deposed, phrase = ""] = PLAN.exec(text) ?? [];
  if (address) return { kind: "resource", console: true, address, state: "planned", action: PLANS[phrase], deposed };
  const [, sign = "", legacyAddress] = (inPlan && LEGACY_PLAN.exec(text)) || [];
  if (!legacyAddress) return undefined;
  return { kind: "resource", console: true, address: legacyAddress, state: "planned", action: LEGACY_PLANS[sign] };
}

/** The start of a provisioner, or a line that it prints. */
export function provisionerEvent(text: string): Extract<ParsedEvent, { kind: "provisioner" }> | undefined {
  const [, address, begun, name = begun, output] = PROVISIONER.exec(text) ?? [];
  if (!address || !name) return undefined;
  return { kind: "provisioner", address, name, output: CONNECTION_SETTING.test(output ?? "") ? "" : output?.trim() };
}

const AFTER_VERB = /^(?: after [\dhms]+)?(?: [[(](?:(?:id=|ID: )REDACTED[\w-]*(?:, )?)?(?:[\dhms]+ elapsed)?[\])])?$/;

/** A line on progress or from a provisioner, without the id or the output in it. */
export function progressWording(text: string, conceal: (value: string) => string): string | undefined {
  const [whole, , begun, , output = ""] = PROVISIONER.exec(text) ?? [];
  if (whole) return begun ? `${whole}...` : `${whole.slice(0, whole.length - output.length)} ${conceal(output.trim())}`;
  const [start] = PROGRESS.exec(text) ?? [];
  if (start === undefined) return undefined;
  const [, id, legacyId = id] = ID.exec(text.slice(start.length)) ?? [];
  const rest = text.slice(start.length).trimEnd();
  const kept = legacyId
    ? rest.replace(/(?<=\[id=|\(ID: ).*/s, (tail) => conceal(legacyId) + tail.slice(legacyId.length))
    : rest;
  return AFTER_VERB.test(kept) ? start + kept : undefined;
}

const ACTION = new RegExp(
  String.raw`^Action (started|complete|failed): (${ADDRESS})(?: \(triggered by (${ADDRESS})\))?`,
  "u",
);
/** What an action prints follows this, on as many lines as it takes. */
export const ACTION_OUTPUT = new RegExp(String.raw`^Action ${ADDRESS}(?: \(triggered by ${ADDRESS}\))?:(?: |$)`, "u");
const ACTION_STATES = { started: "started", complete: "succeeded", failed: "failed" } as const;

export function actionEvent(text: string): ParsedEvent | undefined {
  const [, verb, address, triggeredBy] = ACTION.exec(text) ?? [];
  if (!address) return undefined;
  return { kind: "action", address, state: ACTION_STATES[verb as keyof typeof ACTION_STATES], triggeredBy };
}

/** Any step of a resource's, also one that the report has no use for, such as "Renewing..." or "Import prepared!". */
const ANY_STEP = new RegExp(
  String.raw`^${ADDRESS}${DEPOSED}: [A-Z][a-z]+(?: [a-z]+)*(?:\.{3}|!| complete\b| from ID ")`,
  "u",
);

export const isProgress = (text: string): boolean =>
  [ANY_STEP, PROVISIONER, ACTION, ACTION_OUTPUT].some((pattern) => pattern.test(text));
