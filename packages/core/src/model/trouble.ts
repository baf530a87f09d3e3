import type { Evidence, Source, Status } from "./common.ts";

/** A warning that the console printed. */
export interface RunWarning {
  summary: string;
  detail?: string;
  /** The resource instance that it names. */
  address?: string;
  /** Set where it tells that a `check` block failed: the block's name, or "" where the output leaves that out. */
  check?: string;
  /** It says only that the command had `-target`, as the plan's `targeted` does. */
  targeting?: boolean;
  /** How many more like it the console says that it left out. */
  similar?: number;
  source?: Source;
  evidence: Evidence;
}

/** A run block of `terraform test`. */
export interface TestName {
  file?: string;
  name: string;
}

export interface TestResult extends TestName {
  status: Status;
  evidence: Evidence;
}

/** The removal of what a test file's run blocks made. */
export interface Teardown {
  file?: string;
  /** Set on the error that lists them: the instances that are left in the state. A list of hundreds is cut short. */
  left?: string[];
}

export interface StateTrouble {
  /** `unsaved`: the backend lacks the run's changes. `unreleased`: its lock may still be held. */
  kind: "unsaved" | "unreleased";
  /** The local file that holds the state in the backend's place. */
  file?: string;
  /** The state was printed on the console, because no file could be written either. */
  printed?: boolean;
  lockId?: string;
}

/**
 * Why a process died, other than by a panic. `killed`: by a signal that it cannot catch, most often for lack of memory.
 * `terminated`: by one that asks it to stop.
 */
export type CrashCause = "out-of-memory" | "killed" | "terminated";

/** Something that the run still waits for where the log ends. */
export interface Holdup {
  /** `vertex`: the end of a chain of "waiting for" lines. `handshake`: a provider that was launched and has not answered. */
  kind: "vertex" | "handshake";
  /** The vertex, or the provider. */
  name: string;
  /** For how long the log shows the wait. It may have begun earlier. */
  durationMs?: number;
  evidence: Evidence;
}

/** A provisioner that had not ended. */
export interface OpenProvisioner {
  address: string;
  name: string;
  lastOutput?: string;
  /** For at least this long it printed nothing. */
  silentMs?: number;
  evidence: Evidence;
}
