import type { Line, LineHandler, WrapperContext } from "@tftrace/core";
import { timeOf } from "./clock.ts";

const ISO = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d`;
/** GitHub Actions and Azure DevOps. `gh run view --log` puts the job and the step first. */
const ACTIONS = new RegExp(String.raw`^(?:([^\t]{1,200})\t[^\t]{0,200}\t)?\uFEFF?(${ISO}\.\d{7}Z)(?: |$)`);
/** After the stamp come a stream's number, `O` or `E`, and a plus if the line goes on with that stream's last one. */
const GITLAB = new RegExp(String.raw`^(${ISO}\.\d{6}Z) [\da-f]{2}[OE]([ +]|$)`);
const JENKINS = new RegExp(String.raw`^(?:\[(${ISO}(?:\.\d{3})?Z)\](?: |$)|(\d\d:\d\d:\d\d)(?: {1,2}|$))`);
// biome-ignore lint/suspicious/noControlCharactersInRegex: Buildkite hides its stamp in an escape
const BUILDKITE = /^\x1b_bk;t=(\d+)\x07/;

/** `aws logs get-log-events --output text` has the time last, which is on a line of its own if the message ends with a break. */
const CLOUDWATCH = /^EVENTS\t\d{13}\t/;
const CLOUDWATCH_TIME = /\t(\d{13})$/;

/** GitLab cuts a line where a write ended, so even a very long one has few parts. */
const MOST_PARTS = 1000;

/** Takes off the prefixes whose form is known, and joins the lines that GitLab has cut. */
export class CiPrefixes implements LineHandler {
  readonly #pass: WrapperContext["pass"];
  /** A GitLab line, kept until it is clear that the next one does not go on with it. */
  #held: Line | undefined;
  #parts = 0;
  #isCloudWatch = false;

  constructor({ pass }: WrapperContext) {
    this.#pass = pass;
  }

  line(line: Line): void {
    const { text } = line;
    const gitlab = text[26] === "Z" ? GITLAB.exec(text) : null;
    if (!gitlab) {
      this.end();
      this.#isCloudWatch ||= text[6] === "\t" && CLOUDWATCH.test(text);
      if (this.#isCloudWatch) this.#cloudWatch(line);
      else this.#pass(withoutPrefix(line));
      return;
    }
    const [prefix, time, joint] = gitlab;
    const rest = line.slice(prefix.length);
    if (this.#held && joint === "+" && this.#parts++ < MOST_PARTS) {
      this.#held = this.#held.concat(rest);
      return;
    }
    this.end();
    this.#held = rest.label({ time });
  }

  end(): void {
    const held = this.#held;
    this.#held = undefined;
    this.#parts = 0;
    if (held) this.#pass(held);
  }

  isIdle(): boolean {
    return this.#held === undefined && !this.#isCloudWatch;
  }

  #cloudWatch(line: Line): void {
    const start = CLOUDWATCH.exec(line.text)?.[0].length ?? 0;
    const time = CLOUDWATCH_TIME.exec(line.text);
    if (time?.index === 0) return;
    const rest = line.slice(start, time?.index);
    this.#pass(time ? rest.label({ time: timeOf(time[1] ?? "") }) : rest);
  }
}

/** Every line passes here, so a look at a few characters comes before each pattern. */
function withoutPrefix(line: Line): Line {
  const { text } = line;
  const actions = text[27] === "Z" || text[0] === "\uFEFF" || text.includes("\t") ? ACTIONS.exec(text) : null;
  if (actions) {
    const [prefix, job, time] = actions;
    return line.slice(prefix.length).label(job === undefined ? { time } : { time, sender: job });
  }
  const buildkite = text[1] === "_" ? BUILDKITE.exec(text) : null;
  if (buildkite) return line.slice(buildkite[0].length).label({ time: timeOf(buildkite[1] ?? "") });
  const jenkins = text[0] === "[" || text[2] === ":" ? JENKINS.exec(text) : null;
  return jenkins ? line.slice(jenkins[0].length).label({ time: jenkins[1] ?? jenkins[2] }) : line;
}

const COMMAND = /^(?:##\[(?!error\])\w+\]|::(?:debug|set-output|error|group|endgroup)\b|\[Pipeline\] |\[command\])/;

/** Azure DevOps marks what comes on standard error. */
const MARKED_BOX = /^##\[(?:error|warning)\](?=[╷│╵])/;

/** Drops the CI system's own lines. Some of these repeat the whole output. */
export function ciCommands({ pass }: WrapperContext): LineHandler {
  /** GitHub heads each step with its script and then its inputs, which may hold an earlier step's output. */
  let heading: "script" | "inputs" | undefined;
  return {
    line(given) {
      const first = given.text[0];
      // As `redact` leaves a command when it writes to a stream.
      const line = first === "#" || first === ":" ? given.replace(/(?<=^##) (?=\[)|(?<=^:) (?=:)/, "") : given;
      const { text } = line;
      if (first === "#" && text.startsWith("##[")) heading = text.startsWith("##[group]Run ") ? "script" : undefined;
      else if (heading && (text === "with:" || text === "env:")) heading = "inputs";
      if (heading === "inputs") return;
      const [mark] = (first === "#" && MARKED_BOX.exec(text)) || [];
      if (mark) pass(line.slice(mark.length));
      else if (!((first === "#" || first === ":" || first === "[") && COMMAND.test(text))) pass(line);
    },
    isIdle: () => heading === undefined,
  };
}
