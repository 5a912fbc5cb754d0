import type { FlakeFinding, MutantResult, Stability, TestVerdict } from "../vet/results.ts";

/** A kind of test. Only `functional` and `mutation` can be run. */
export type Lane = "functional" | "mutation" | "sast" | "dast" | "fuzz";

/** The last three are final, until the task is run again. */
export type TaskState = "pending" | "running" | "done" | "failed" | "executor_timeout";

/** The furthest step of the latest run. Writing and vetting overlap from `evaluating` on. */
export type TaskPhase = "snapshot" | "planning" | "generating" | "evaluating" | "triaging" | "finished";

/** `stuck` was rejected after two replans. `failed` ended for another reason, which `note` gives. */
export type SubtaskStatus = "pending" | "in_progress" | "completed" | "failed" | "stuck";

/** Why a task is not `done`. */
export interface TaskFailure {
  /** The cause. */
  readonly message: string;
  /** The next step. */
  readonly hint?: string | undefined;
}

/** A task as lists show it: the content of `status.json`. */
export interface TaskSummary {
  /** The name of its workspace. It is the spec's id, where there is a spec. */
  readonly id: string;
  /** `null` without a spec. */
  readonly specId: string | null;
  /** A task whose process was killed reads as `failed`. */
  readonly state: TaskState;
  /** How far the latest run has come. */
  readonly phase: TaskPhase;
  /** The lanes of the latest run. */
  readonly lanes: readonly Lane[];
  /** The branch that was checked out. `null` without one. */
  readonly branch: string | null;
  /** What the diff was taken against. `null` without a diff. */
  readonly baseRef: string | null;
  /** The number of the latest run, from 1. */
  readonly run: number;
  /** An ISO time. */
  readonly createdAt: string;
  /** When the latest run was asked for. */
  readonly startedAt: string;
  /** When the state or the phase last changed. */
  readonly updatedAt: string;
  /** `null` unless the state is `failed` or `executor_timeout`. */
  readonly failure: TaskFailure | null;
}

/** One test file to write. Its keys are those of `test_plan.json`. */
export interface Subtask {
  /** Such as `functional-1`. */
  readonly id: string;
  /** The lane that it belongs to. */
  readonly lane: Lane;
  /** How far it has come. */
  readonly status: SubtaskStatus;
  /** `path::symbol`, or a path alone. */
  readonly target: string;
  /** What to test. A model wrote it, and a replan replaces it. */
  readonly description: string;
  /** Why. A model wrote it. */
  readonly rationale: string;
  /** The one path of its test, which Parity chose. */
  readonly files_to_create: readonly string[];
  /** What a candidate has to prove. */
  readonly verification: string;
  /** How often it was planned again, at most 2. */
  readonly replans: number;
  /** Why it is `failed` or `stuck`. */
  readonly note?: string | undefined;
}

/** One test that a model wrote, and what was made of it. All its text is untrusted. */
export interface CandidateRecord {
  /** The subtask's id and the attempt, as in `functional-1.2`. */
  readonly id: string;
  /** The subtask's id. */
  readonly subtask: string;
  /** The subtask's lane. */
  readonly lane: Lane;
  /** The project path of the source. */
  readonly source: string;
  /** The project path that the test has if it is written. */
  readonly path: string;
  /** Its content. */
  readonly text: string;
  /** `accept` and `flag` are kept. `null` until it is judged. */
  readonly verdict: TestVerdict | null;
  /** Why it is not accepted. */
  readonly reasons: readonly string[];
  /** `null` if it was not run. */
  readonly stability: Stability | null;
  /** Whether it uses an import or a member that does not exist. */
  readonly isHallucinated: boolean;
  /** Patterns that make tests flaky. */
  readonly lint: readonly FlakeFinding[];
  /** The start and the end of what a failed run printed. */
  readonly output: string;
  /** The lines of the source that it executes and the owners miss. */
  readonly addedLines: readonly number[];
  /** Those lines, as a percentage of the source's executable lines. */
  readonly coverageDeltaPct: number;
  /** The mutants that were tried on it. */
  readonly mutants: readonly MutantResult[];
  /** The ids of the mutants that it kills and that the owners are known to miss. */
  readonly newKills: readonly string[];
  /** A model's judgement. `null` if none was asked for. */
  readonly relevance: "high" | "medium" | "low" | null;
  /** A model's words on its relevance or, if it fails, on whose fault that is. */
  readonly notes: string;
  /** The id of the candidate that it repeats, apart from whitespace and comments. */
  readonly duplicateOf: string | null;
}

/** How far one lane has come. */
export interface LaneProgress {
  /** Its name. */
  readonly lane: Lane;
  /** Whether Parity can run it. */
  readonly isAvailable: boolean;
  /** How many of its subtasks have each status. */
  readonly subtasks: Readonly<Record<SubtaskStatus, number>>;
}

/** A file that grows while its run lasts. It holds plain, untrusted text. */
export interface TaskLog {
  /** The run that wrote it. */
  readonly run: number;
  /** `task` has a line for each event. `model` has each prompt and reply. */
  readonly name: "task" | "model";
  /** Absolute. */
  readonly path: string;
}

/** The counts of one lane in `report.json`. */
export interface LaneResult {
  /** Every candidate, rejected attempts included. */
  readonly tests_generated: number;
  /** Kept without reserve. */
  readonly tests_accepted: number;
  /** Kept, but worth a look. */
  readonly tests_flagged: number;
  /** Not kept, duplicates included. */
  readonly tests_rejected: number;
  /** The lines that the kept tests add, as a percentage of the executable lines of the sources in hand. */
  readonly coverage_delta_pct: number;
  /** Findings of the flake lint, in all candidates. */
  readonly flake_warnings: number;
  /** Replans after a failed pre-flight. */
  readonly hallucination_replans: number;
  /** The distinct mutants that the kept tests kill. */
  readonly mutate_probe_killed: number;
}

/** The content of `report.json`. It holds no time, so equal inputs give equal bytes. */
export interface TaskReport {
  /** The task's id. */
  readonly task_id: string;
  /** `null` without a spec. */
  readonly spec_id: string | null;
  /** A final state. */
  readonly status: TaskState;
  /** `null` if the task is `done`. */
  readonly failure: TaskFailure | null;
  /** For each lane that was asked for. */
  readonly lane_results: Readonly<Partial<Record<Lane, LaneResult>>>;
  /** By coverage delta, with the flagged last. */
  readonly kept: readonly CandidateRecord[];
  /** In the order of the plan. */
  readonly rejected: readonly CandidateRecord[];
  /** The ids of the rejected candidates that failed on every run. */
  readonly possible_defects: readonly string[];
  /** As they ended. */
  readonly subtasks: readonly Subtask[];
  /** What was left out or cut short. */
  readonly notices: readonly string[];
  /** What the model calls of this run used. */
  readonly tokens: { readonly input: number; readonly output: number; readonly calls: number; readonly budget: number };
  /** What was done outside the workspace. `commands` are those that a dry run left undone. */
  readonly git: {
    readonly files_added: readonly string[];
    readonly commit_sha: string | null;
    readonly pr_comment_url: string | null;
    readonly commands: readonly string[];
  };
}

/** All that is known of a task, at the moment of reading. */
export interface Task extends TaskSummary {
  /** The absolute path of its workspace. */
  readonly folder: string;
  /** For all five lanes. */
  readonly laneProgress: readonly LaneProgress[];
  /** Of the latest run. */
  readonly subtasks: readonly Subtask[];
  /** Of the latest run, with their verdicts. */
  readonly candidates: readonly CandidateRecord[];
  /** `null` until the latest run has ended, and if it was killed. */
  readonly report: TaskReport | null;
  /** Of every run, oldest first. */
  readonly logs: readonly TaskLog[];
}
