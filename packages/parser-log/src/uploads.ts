import { fieldsOf, fullTextOf, type LogRecord, type ParsedEvent, type ParserContext } from "@tftrace/core";
import { on, type Template } from "./templates.ts";

type Step = Omit<Extract<ParsedEvent, { kind: "state-upload" }>, "kind">;

/** These log a backend's requests, but not that they are about to save the state. */
const SAVES_UNANNOUNCED = /^(?:0\.1[2-5]|1\.[0-3])\./;
/** The http backend lets its methods be chosen. It adds the lock's id to the address of an upload. */
const REQUEST = /^([A-Z]+) https?:\/\/(\S+)( request failed.*| (?:\(status: \d+\): )?retrying in)?/;
const UNANSWERED = /^ request failed: (?:\w+ \S+: )?(.*)/;
const WRITES = /^(?:POST|PUT|PATCH)$/;
const LOCK_ID = /[?&]ID=/;
const OLD_S3_ANSWER = /^\[aws-sdk-go\] DEBUG: Response \w+\/(\w+) /;
const OLD_S3_STATUS = /\bHTTP\/[\d.]+ (\d+)/;
const S3_REFUSAL = /^backend-s3: request failed with unretryable error (?:.*?api error )?(.*?)(?:: aws\.\w+=|$)/;
const S3_STORES = /\b(?:PutObject|CompleteMultipartUpload)$/;
const S3_UNLOCKS = /\b(?:Get|Delete)(?:Object|Item)$/;

/** What the backends say while they save the state. */
export class UploadMessages {
  readonly #emit: ParserContext["emit"];
  #state: Step["state"] | undefined;
  /** The backend has shown that it logs its answers, or the release of its lock. */
  #logsEnd = false;
  /** Why the last attempt failed, if it did. Only what follows shows whether the upload is tried again. */
  #rejection: string | undefined;

  constructor({ emit }: ParserContext) {
    this.#emit = emit;
  }

  templates(): Template[] {
    const due = () => this.#step({ state: "due" });
    return [
      on("states/remote: state read serial", "", due),
      on("cloud/state: state read serial", "", due),
      on("statemgr.Filesystem: writing snapshot at errored.tfstate", "", () => {
        this.#step({ state: "failed", file: "errored.tfstate" });
        this.#emit({ kind: "run-closing" });
      }),
      on("HTTP remote state request for ", /"([\w ]+)" returned status code: (\d+)/, ([request, status = ""]) => {
        this.#logsEnd = true;
        if (request !== "upload state") return;
        this.#step(status.startsWith("2") ? { state: "saved" } : { state: "failed", reason: `HTTP ${status}` });
      }),
      on("Uploading remote state to S3: ", "", () => this.#step({ state: "started", logsEnd: true })),
      on("backend-s3: ", "", (_, record) => this.#s3(record)),
    ];
  }

  reset(): void {
    this.#state = this.#rejection = undefined;
    this.#logsEnd = false;
  }

  applying(version: string): void {
    if (SAVES_UNANNOUNCED.test(version)) this.#state = "due";
  }

  /** Any program may log a request, so these lines have no template, and count only where an upload is expected. */
  see(record: LogRecord): void {
    if ((this.#state !== "due" && this.#state !== "started") || record.level === "trace") return;
    const [, method = "", address, remark] = REQUEST.exec(record.message) ?? [];
    if (address === undefined) {
      const [, operation] = OLD_S3_ANSWER.exec(record.message) ?? [];
      if (operation) this.#s3Answer(operation, OLD_S3_STATUS.exec(fullTextOf(record))?.[1]);
    } else if (remark !== undefined) this.#rejection = UNANSWERED.exec(remark)?.[1];
    else if (this.#state === "started" || method === "UNLOCK" || method === "DELETE") this.#movedOn();
    else if (WRITES.test(method)) this.#step({ state: "started", logsEnd: this.#logsEnd || LOCK_ID.test(address) });
  }

  #s3(record: LogRecord): void {
    const says = (words: string) => record.message.startsWith(`backend-s3: ${words}`);
    if (says("Uploading remote state")) this.#step({ state: "started", logsEnd: this.#logsEnd });
    else if (says("Attempting to lock")) this.#logsEnd = true;
    else if (says("Attempting to unlock")) this.#movedOn();
    else if (says("HTTP Response Received")) {
      this.#logsEnd = true;
      if (this.#state !== "started") return;
      const fields = fieldsOf(record);
      this.#s3Answer(fields.get("rpc.method") ?? "", fields.get("http.status_code"));
    } else if (this.#state === "started") {
      const [, reason] = S3_REFUSAL.exec(record.message) ?? [];
      if (reason) this.#step({ state: "failed", reason });
    }
  }

  #s3Answer(operation: string, status: string | undefined): void {
    if (this.#state !== "started") return;
    if (S3_UNLOCKS.test(operation)) this.#movedOn();
    if (!S3_STORES.test(operation)) return;
    if (status === undefined || status.startsWith("2")) this.#step({ state: status ? "saved" : "ended" });
    else {
      // Without a lock, this may be the last line of a whole log.
      this.#step({ state: "started" });
      this.#rejection = `HTTP ${status}`;
    }
  }

  #movedOn(): void {
    const reason = this.#rejection;
    if (this.#state === "started" || this.#state === "due")
      this.#step(reason ? { state: "failed", reason } : { state: "ended" });
  }

  #step(step: Step): void {
    this.#state = step.state;
    this.#rejection = undefined;
    this.#emit({ kind: "state-upload", ...step });
  }
}
