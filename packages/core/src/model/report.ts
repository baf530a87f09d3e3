import type { Change, Plan } from "./change.ts";
import type { Action, Edge, Evidence, Level, Source, Status, Tool } from "./common.ts";
import type { Finding } from "./finding.ts";
import type { Http, Provider, ProviderCall, ProviderLock, Refusal, Retry } from "./provider.ts";
import type { Reference } from "./reference.ts";
import type {
  CrashCause,
  Holdup,
  OpenProvisioner,
  RunWarning,
  StateTrouble,
  Teardown,
  TestName,
  TestResult,
} from "./trouble.ts";
import type { Vertex, Walk } from "./walk.ts";

/**
 * Everything that tftrace learned from one file. A field is absent where the log does not tell.
 * Times are milliseconds since the start of their run, and no finer than its `clock.resolutionMs`.
 */
export interface Report {
  schemaVersion: 1;
  /** In the order in which they end. */
  runs: Run[];
  /** Every rule that was applied, whether or not it fired. */
  rules: Rule[];
}

export interface Rule {
  name: string;
  level: Level;
  description: string;
  help: string;
}

/** `incomplete`: the log stops before the run does. `unknown`: the input cannot show an outcome. */
export type Outcome = "crashed" | "interrupted" | "failed" | "succeeded" | "incomplete" | "unknown";

/** A kind of text that a run was read from: a `TF_LOG` level, provider records, console or `-json` output, or DOT. */
export type Form = "trace" | "debug" | "info" | "provider" | "console" | "console-json" | "graph";

/** One command. */
export interface Run {
  /** Its place among the runs of the file, from 1: what `--run` takes. */
  number: number;
  tool?: Tool;
  version?: string;
  /** The subcommand as typed. */
  command?: string;
  arguments?: string[];
  /** The Terragrunt unit. */
  unit?: string;
  /** The container, pod, step or job that wrote it, where the file has runs of several. */
  sender?: string;
  /** Set where the configuration was copied from another folder to be run: the place in the unit that asks for it. */
  copiedBy?: Source;
  /** On the last run of a Terragrunt stack: how each of its units ended, including those that never ran. */
  stack?: Stack;
  /** Empty for a document. */
  forms: Form[];
  /** What read it, if it is no log: the name of a document reader, such as `folder` or `state`. */
  document?: string;
  /** The further inputs that added to it. */
  joined?: JoinedInput[];
  outcome: Outcome;
  /** Set where no line states the outcome, and it follows from the absence of errors, or where the line may be another run's. */
  outcomeInferred?: boolean;
  /** Set where the log shows the command putting things away, so that no more work will follow. */
  closed?: boolean;
  /** Its first and last record. */
  start: Evidence;
  end: Evidence;
  clock?: Clock;
  durationMs?: number;
  /** When work last began or ended. Lines that only say "still waiting" are not progress. */
  lastProgressMs?: number;
  /** From the last progress to the end of the log. Console output shows this without having a clock. */
  idleMs?: number;
  parallelism?: number;
  phases: Phase[];
  /** One entry for each instance, sorted by address. */
  resources: Resource[];
  /** The invocations of `action` blocks, in order of their start. */
  actions?: ActionInvocation[];
  /** Set where the inputs show the plan. */
  plan?: Plan;
  /** The configuration's resource and data blocks, sorted by address. */
  blocks: Block[];
  /** Between `blocks`, transitively reduced, in the configuration's direction even in a destroy. */
  dependencies: Dependency[];
  /** What `dependencies` was contracted from: blocks, variables, locals, outputs, modules and providers. */
  configuration: Configuration;
  /** Instances and actions, first to last. One whose replacement has both halves on the path stands where the later half does. */
  criticalPath: string[];
  schedule?: Schedule;
  walks: Walk[];
  cycles: Cycle[];
  /** Errors, each once however often it was logged. */
  errors: RunError[];
  warnings?: RunWarning[];
  /** The run blocks of `terraform test`, in order. */
  tests?: TestResult[];
  crashes: Crash[];
  holdups?: Holdup[];
  openProvisioners?: OpenProvisioner[];
  interrupt?: Moment;
  /** Set where the answer at the prompt for approval was no. The outcome is then `interrupted`. */
  declined?: boolean;
  /** Set where the log stops while the command waits for an answer. */
  openPrompt?: Prompt;
  stateLock?: StateLock;
  providers: Provider[];
  /** The calls that read or change something. Schema and validation calls count only in `providers`. */
  calls: ProviderCall[];
  http?: Http;
  retries: Retry[];
  locks: ProviderLock[];
  secrets: SecretSighting[];
  /** What this input cannot show. */
  gaps: Gap[];
  /** Causes before effects. */
  findings: Finding[];
}

export interface Stack {
  units: StackUnit[];
}

export interface StackUnit {
  name: string;
  /** `skipped`: it never ran, because another failed. */
  outcome: Outcome | "skipped";
  blockedBy?: string;
}

export interface JoinedInput {
  /** As it was named, and as `Evidence.input` has it. */
  input: string;
  /** As `Run.document`. */
  document?: string;
}

export interface Clock {
  /**
   * ISO 8601 in the log's own zone. It has no offset where the log names none,
   * and no date either (`15:47:02.870`) where the log has only the time of day, as Terragrunt's has.
   */
  startedAt: string;
  resolutionMs: number;
}

export interface Moment {
  atMs?: number;
  evidence: Evidence;
}

export interface Prompt extends Moment {
  /** `approval`, or the variable whose value is wanted, such as `var.region`. */
  asksFor?: string;
}

/** Phases follow one another without overlap. */
export interface Phase {
  /** `startup`, `loading providers`, `prompt` (a person's time), `shutdown`, or the name of a walk, which includes building its graph. */
  name: string;
  startMs: number;
  durationMs: number;
}

export interface Resource {
  /** In today's spelling, whatever the log's version. */
  address: string;
  /** What was done; in a plan, what would be done. */
  action?: Action;
  status: Status;
  /** Set where the status follows from other lines and none states it. */
  inferred?: boolean;
  /** What an unfinished instance was doing. */
  activity?: "working" | "queued";
  /** Work, while holding a slot: both halves of a replacement. For unfinished work, the time so far. */
  durationMs?: number;
  /** Ready, but waiting for a slot. */
  queuedMs?: number;
  /** Refreshing and planning it before it was changed. `durationMs` leaves this out. */
  planningMs?: number;
  /** In order of their start. A replacement has two. */
  operations: Operation[];
  /** The instance or action whose end made this one ready. Each of its `operations` has its own. */
  waitedFor?: string;
  /** For a skipped instance, the failed or unfinished ones that it depends on: at most 20. */
  blockedBy?: string[];
  /** Why it changes, as far as the inputs tell. */
  change?: Change;
  imported?: boolean;
  /** In the state but no longer in the configuration. */
  orphan?: boolean;
  source?: Source;
  evidence: Evidence;
}

/** One stay in a slot. It is queued from `readyMs` to `startMs`, and works from there to `endMs`. */
export interface Operation {
  action?: Action;
  status: Status;
  /** An index into the run's `walks`. */
  walk?: number;
  /** The name of its span in that walk. */
  vertex?: string;
  /** The key of the deposed object that it destroys. */
  deposed?: string;
  readyMs?: number;
  startMs?: number;
  /** Absent for work that had not ended. */
  endMs?: number;
  /** Given without `startMs` by console output, which has no clock. */
  durationMs?: number;
  /** The work whose end made it ready, which may be the other half of its own replacement. */
  waitedFor?: { address: string; action?: Action };
  /** Its place on the critical path, from 1, where the halves of a replacement count apart. */
  step?: number;
  evidence: Evidence;
}

export interface ActionInvocation extends Operation {
  /** Such as `action.aws_lambda_invoke.migrate`. */
  address: string;
}

export interface Block {
  /** Without instance keys. */
  address: string;
  source?: Source;
  /** Set where the block stands for a whole module whose files were not read: the module's `source`. */
  moduleSource?: string;
}

export interface Dependency extends Edge {
  /** The dump or line that it was read from. */
  evidence?: Evidence;
}

/** Vertex names here have no instance keys and no suffix, except `module.m (close)`: the whole of that module. */
export interface Configuration {
  /** An index into the run's `walks`: the graph that this was read from. */
  walk?: number;
  vertices: Vertex[];
  edges: Edge[];
  /** What makes each edge, where the configuration itself was read. An edge without one joins a module and its contents. */
  references?: Reference[];
  /** Direct references that a log's graph leaves out of `edges`, because a longer path implies them. */
  implied?: Edge[];
}

/** What set the length of the walk that did the run's work. Savings and estimates replay the recorded durations. */
export interface Schedule {
  /** An index into the run's `walks`. */
  walk: number;
  durationMs: number;
  /** The critical path, first to last. */
  steps: CriticalStep[];
  /** With the work and the queues of `steps`, it adds up to `durationMs`. */
  between?: BetweenSteps;
  /** The walk's estimated length, first at the recorded `-parallelism` and then at higher ones. */
  estimates: Estimate[];
}

/** The time before, between and after the steps of a critical path. */
export interface BetweenSteps {
  /** Starting, configuring and closing providers. */
  providersMs: number;
  /** Expansions, variables, locals and outputs need a slot too. This is their time while there were too few. */
  queuedMs: number;
  /** The rest of their time, and the walker's own. */
  evaluationMs: number;
  /** Below TRACE, which does not tell these apart. */
  unknownMs: number;
}

export interface CriticalStep {
  address: string;
  /** Tells the halves of a replacement apart. */
  action?: Action;
  durationMs: number;
  queuedMs: number;
  /** How much sooner the walk could end if this step took no time, given enough slots. Only for the longest steps. */
  savingMs?: number;
}

export interface Estimate {
  parallelism: number;
  durationMs: number;
}

export interface Cycle {
  /** The resource and data blocks in it, sorted. */
  addresses: string[];
  /** All its vertices, variables and outputs included, sorted. */
  vertices: string[];
  /** Empty where only the console's list of names is known. */
  edges: Edge[];
  evidence: Evidence;
}

export interface RunError {
  summary: string;
  detail?: string;
  /** The resource instance that it belongs to. */
  address?: string;
  /** What it belongs to, if that is no resource: a provider or an output, say. */
  vertex?: string;
  /** Where no instance can be told: the resource block that it names, without its module. */
  block?: string;
  /** Set where the address comes from neighbouring lines. */
  inferred?: boolean;
  /** Set where it only follows from an interrupt, a crash, a cycle or the state lock. */
  effect?: boolean;
  /** Set where the work itself went well, and a condition on its result does not hold. */
  postcondition?: boolean;
  /** Set where it says that a provider never started: its name, or "" where the text leaves that out. */
  unstarted?: string;
  /** Set where its text ends in what a command printed. */
  quotesOutput?: boolean;
  state?: StateTrouble;
  test?: TestName;
  /** Set where it comes from a test's teardown, and so belongs to no run block. */
  teardown?: Teardown;
  source?: Source;
  atMs?: number;
  evidence: Evidence[];
  refusal?: Refusal;
}

export interface Crash extends Moment {
  origin: "provider" | "core";
  provider?: string;
  message?: string;
  /** The first frame outside the Go runtime. */
  frame?: { function: string; location: string };
  cause?: CrashCause;
  /** Set where a provider died before its first answer. */
  starting?: boolean;
  /** The instances that were being worked on by the process that died. */
  addresses: string[];
}

/** A refusal of the state lock, and the holder as far as the log names it. */
export interface StateLock extends Moment {
  id?: string;
  path?: string;
  operation?: string;
  /** That operation as a subcommand. */
  command?: string;
  who?: string;
  created?: string;
  /** What the backend said. */
  reason?: string;
}

/** Where one kind of credential appears. Never its value. */
export interface SecretSighting {
  kind: string;
  count: number;
  /** The first few places. */
  evidence: Evidence[];
}

export interface Gap {
  /** `truncated`: the log was cut. `limit`: a stated limit was passed. The rest name what the form cannot show. */
  kind: "truncated" | "limit" | "graph" | "timing" | "outcome" | "errors";
  message: string;
  /**
   * `removals`: whether each is of an instance or of a deposed object, which the run's plan can tell.
   * `failures`: errors were left out, so a resource of unknown status may have failed.
   */
  about?: "removals" | "failures";
  /** The capture that would show it. */
  capture?: string;
  evidence?: Evidence;
}
