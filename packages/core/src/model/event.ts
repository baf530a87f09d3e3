import type { PlanEvent } from "./change.ts";
import type { Action, Evidence, Source, Status, Tool } from "./common.ts";
import type { ApiAnswer, HttpRequest, HttpResponse, Refusal } from "./provider.ts";
import type { Form, Gap, StateLock } from "./report.ts";
import type { CrashCause, RunWarning, StateTrouble, Teardown, TestName } from "./trouble.ts";

/** What a parser says happened, in words that belong to no version of Terraform. */
export type ParsedEvent =
  | RunEvent
  | UnitEvent
  | GraphEvent
  | WalkEvent
  | ResourceEvent
  /** The console reports on an `action` block, which the change of an instance may have called for. */
  | { kind: "action"; address: string; state: "started" | "succeeded" | "failed"; triggeredBy?: string }
  | PlanEvent
  | FailureEvent
  | RemarkEvent
  | ProviderEvent
  /** The one open kind: plugins pass their own facts to their own analyzers. */
  | { kind: "custom"; name: string; data?: unknown };

/** A parsed event, with the place of the record that it came from. */
export type LogEvent = ParsedEvent & {
  line: number;
  column: number;
  /** As `LogRecord.time`. */
  time?: number;
  unit?: string;
};

export type RunEvent =
  | { kind: "run-started"; tool: Tool; version?: string; form?: Form }
  | { kind: "command"; arguments: string[] }
  /**
   * Text of this form is present, whether or not it says anything else. `absent`: what was seen of it were scraps.
   * `dump`: the record lists a whole graph, and so is about none of the vertices that it names.
   * `opens`: the output of this subcommand begins here.
   */
  | { kind: "form"; form: Form; tool?: Tool; absent?: boolean; dump?: boolean; opens?: string }
  /** A person is asked for approval or a value, from now until the next record. */
  | { kind: "prompt"; command?: string; variable?: string }
  | { kind: "prompt-answered" }
  /**
   * A step in saving the state to its backend. `due`: an upload follows if anything has changed. `ended`: it is over,
   * with no word on how. `logsEnd`: a line is sure to follow once it is over. `file` holds the state instead.
   */
  | {
      kind: "state-upload";
      state: "due" | "started" | "ended" | "saved" | "failed";
      logsEnd?: boolean;
      reason?: string;
      file?: string;
    }
  /** The command is putting things away, as it does whether or not it succeeded. */
  | { kind: "run-closing" }
  /** The console says that a command succeeded. A plan is not `final` if an apply may follow. */
  | { kind: "run-result"; command: string; final: boolean }
  /** The console says that the command failed. Its errors, if the capture has them, are events of their own. */
  | { kind: "run-failed"; command?: string; final: boolean }
  /** The answer at the prompt for approval was no. */
  | { kind: "run-declined" }
  /** The command's exit status, which only whoever ran it can tell. */
  | { kind: "run-exited"; status: number }
  /** Something that this log cannot show. */
  | { kind: "gap"; gap: Gap["kind"]; message: string; about?: Gap["about"] };

/** What the program around Terraform says of one part of a stack. It belongs to no run. */
export type UnitEvent = {
  kind: "unit";
  /** Its folder. Absent where the message names none. */
  unit?: string;
  /** `copied`: it has started, on a configuration that was fetched from another folder. */
  state: "queued" | "started" | "copied" | "succeeded" | "failed" | "skipped";
  blockedBy?: string;
  /** Why it failed. */
  message?: string;
  source?: Source;
  /** The message is the cause itself, and not just an error that came with it. */
  exact?: boolean;
  /** What failed was Terraform, whose own output may say more. */
  inTerraform?: boolean;
};

/** Each vertex, with the vertices that it waits for. */
export type Adjacency = [vertex: string, dependencies: string[]][];

export type GraphEvent =
  | { kind: "build-started"; name?: string }
  /** A step of the top-level build has ended. */
  | { kind: "build-step"; name: string; graph?: Adjacency }
  /** The graph of the next walk; or, if it is `invalid` or `unwalked`, of a walk that never comes. */
  | {
      kind: "graph";
      graph: Adjacency;
      state: "walked" | "invalid" | "unwalked";
      origin: "dump" | "recovered" | "references";
      /** What the build's reference lines say. A dump is reduced, and lacks those that a longer path implies. */
      references?: Adjacency;
    }
  /** The walker's own statement that `from` waits for `to`. */
  | { kind: "edge"; from: string; to: string }
  | { kind: "declared"; vertex: string; source: Source };

export type WalkEvent =
  | { kind: "walk-started"; name: string }
  | {
      kind: "vertex";
      vertex: string;
      /** `evaluated`: its own work is over, though a subgraph may follow. */
      state: "ready" | "evaluated" | "expanding" | "done" | "failed" | "skipped";
    };

export type ResourceEvent = {
  kind: "resource";
  address: string;
  /**
   * `planned`: an action was decided. `holding`: it has a slot. `started`, `progress` and `succeeded` concern a change;
   * `refreshing` and `refreshed` concern a read of its current state.
   */
  state: "planned" | "holding" | "refreshing" | "refreshed" | "started" | "progress" | "succeeded" | "failed";
  action?: Action;
  deposed?: string;
  /** The time at work, as the console states it. */
  elapsedMs?: number;
  /** The id of its object, as the console states it. */
  id?: string;
  /** From console or `-json` output, which a log of the same run outranks. */
  console?: boolean;
  /** The address lacks its module path, as state ids up to 0.11 do. */
  relative?: boolean;
};

export type FailureEvent =
  | {
      kind: "error";
      summary: string;
      detail?: string;
      /** The vertex or resource that the text names. */
      vertex?: string;
      /** The name is only that of a block within its module, as the console of 0.12 gives it. */
      relative?: boolean;
      /** The module that it happened in, where that is all that the text names. */
      module?: string;
      source?: Source;
      /** A provider's diagnostic is not yet a failure: core decides. */
      reporter: "core" | "console" | "provider";
      /** It says only that the work was cancelled, or that its plugin went away. */
      cancelled?: boolean;
      /** A call to a provider was given up. Unless the run was interrupted, the provider's process had ended. */
      unanswered?: boolean;
      /** A command gives it only before it has done any work, as for a stale plan. */
      beforeWork?: boolean;
      /** The work itself went well, and a condition on its result does not hold. */
      postcondition?: boolean;
      /** It says that this provider could not be launched, or gave no first answer. "" where it names none. */
      unstarted?: string;
      /** It is an action's. `vertex` is then only the resource that called for the action. */
      ofAction?: boolean;
      /** Its text ends in what a command printed. */
      quotesOutput?: boolean;
      /** It says that the state was not saved, or that its lock was not released. */
      state?: StateTrouble;
      /** The run block of a test that it belongs to. */
      test?: TestName;
      /** It comes from a test's teardown, and so belongs to no run block. */
      teardown?: Teardown;
      /** Set where another program may have printed it: `slight` if it at least looks like Terraform's. */
      doubt?: "slight" | "strong";
      provider?: string;
      callId?: string;
      resourceType?: string;
      /** Filled in from the `providers` entries, where a parser leaves it out. */
      refusal?: Refusal;
    }
  | { kind: "cycle"; vertices: string[] }
  | { kind: "interrupt" }
  | {
      kind: "crash";
      origin: "provider" | "core";
      provider?: string;
      message?: string;
      frame?: { function: string; location: string };
      /** The type of resource whose code that frame is in. */
      resourceType?: string;
      cause?: CrashCause;
      /** It may be another program's death, or a plugin's orderly end: it counts only if it cut a run's work short. */
      doubtful?: boolean;
    }
  | { kind: "state-lock-requested"; granted?: boolean }
  | ({ kind: "state-lock-refused" } & Omit<StateLock, "atMs" | "evidence">);

/** What is neither work nor a failure of it. */
export type RemarkEvent =
  | ({ kind: "warning" } & Omit<RunWarning, "evidence">)
  /** The log's word on a `check` block: an assertion of the block `name` failed, or the read of its data source did. */
  | { kind: "check-failed"; name?: string; address?: string }
  | { kind: "test"; test: TestName; status: Status }
  /** A provisioner has begun, or has printed a line. */
  | { kind: "provisioner"; address: string; name: string; output?: string }
  /** The walker says that `vertex` has waited for some seconds. It names any one of the unfinished dependencies. */
  | { kind: "waiting"; vertex: string; dependency: string }
  /** A provider's process has been launched, and Terraform waits for its first answer; or that answer has come. */
  | { kind: "handshake"; provider?: string; done: boolean };

interface FromProvider {
  provider?: string;
  /** The id of the call that it is part of. */
  callId?: string;
  /** The kind of that call, such as `ApplyResourceChange`. */
  rpc?: string;
  resourceType?: string;
}

export type ProviderEvent =
  | { kind: "provider"; name: string; version?: string; state?: "started" | "exited" }
  | ({ kind: "call-started"; rpc: string } & FromProvider)
  /** `relayMs`: how long after the provider wrote the line it was stamped. */
  | ({ kind: "call-ended"; rpc: string; durationMs?: number; failed?: boolean; relayMs?: number } & FromProvider)
  /** A response answers the open request with the same `pairing`. */
  /** `objectId`: the id that its object has in the state, where the URL does not end with that. */
  | ({
      kind: "http-request";
      pairing: string;
      operation?: string;
      objectId?: string;
      /** The path of the object that it makes, where its URL is only that of the collection. */
      objectPath?: string;
      request: HttpRequest;
    } & FromProvider)
  /** `pollAt`: the end of the path at which the outcome is to be asked for. */
  | ({
      kind: "http-response";
      pairing: string;
      response: HttpResponse;
      durationMs?: number;
      pollAt?: string;
      /** The paths, or their ends, of what it may be the answer for, likeliest first. They tell apart requests with one `pairing`. */
      objectPaths?: string[];
    } & FromProvider)
  | ({ kind: "retry"; operation?: string; reason?: string; throttled?: boolean; waitMs?: number } & FromProvider)
  | ({ kind: "polling"; target?: string; waitMs?: number; answer?: ApiAnswer } & FromProvider)
  /** A name that a resource's requests may bear. */
  | { kind: "object-name"; address: string; name: string }
  | { kind: "mutex"; provider?: string; key: string; state: "requested" | "acquired" | "released" };

/** Where and when an event happened, if not at the record that is being read. */
export interface Place extends Evidence {
  time?: number;
}
