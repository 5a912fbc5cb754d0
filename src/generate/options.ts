import type { ProjectOptions } from "../config/load.ts";
import type { Lane, Task } from "./task_types.ts";

/** The project, and how much of it tests may read. */
export interface ExposureOptions extends ProjectOptions {
  /**
   * Files or folders that git ignores and tests need, such as generated code: absolute, or relative to the project
   * root. What a test prints of them reaches the model.
   */
  readonly expose?: readonly string[] | undefined;
}

/** What a task is about. Without `paths` or `since`, that is every source. */
export interface TaskOptions extends ExposureOptions {
  /** Sources or folders, absolute or relative to the project root. */
  readonly paths?: readonly string[] | undefined;
  /** The base ref: keeps to the sources that changed since the merge base with it, and shows the model that diff. */
  readonly since?: string | undefined;
  /** The branch that the task is for. It must be checked out, since the working tree is what gets tested. */
  readonly branch?: string | undefined;
  /** A file or a folder, absolute or relative to the project root. */
  readonly spec?: string | undefined;
  /** The default is the spec's name, or else the time. A task that has this id and has ended gets a new run. */
  readonly id?: string | undefined;
  /** The default is `functional` alone. */
  readonly lanes?: readonly string[] | undefined;
}

/** Which task to run again, on the snapshot that it has. */
export interface RerunOptions extends ExposureOptions {
  /** The task's id. */
  readonly id: string;
  /** The default is `functional` alone. */
  readonly lanes?: readonly string[] | undefined;
}

/** How a task is run, and what becomes of the tests that it keeps. By default they stay in its workspace. */
export interface RunOptions {
  /** Adds them to the project, as new files. */
  readonly write?: boolean | undefined;
  /** Also commits those files, and nothing else. */
  readonly commit?: boolean | undefined;
  /** Posts the report through `gh`: on this pull request or, with `true`, on that of the branch. */
  readonly pr?: boolean | string | undefined;
  /** Does none of those three, and lists their commands in the report. */
  readonly dryRun?: boolean | undefined;
  /** Ends the task as `failed`, with a report. The call then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Receives each line of the task's log. */
  readonly onLog?: ((line: string) => void) | undefined;
}

/** Whose kept tests to deliver, and how. They are always written. */
export interface ApplyOptions extends ProjectOptions, Omit<RunOptions, "write" | "onLog"> {
  /** The task's id. */
  readonly id: string;
}

/** What a task would be about. */
export interface TaskPreview {
  /** The id that it would have. Without a spec or a given id, that changes with the time. */
  readonly id: string;
  /** The absolute path that its workspace would have. */
  readonly folder: string;
  /** The absolute path of the spec. */
  readonly spec: string | null;
  /** The branch that is checked out. */
  readonly branch: string | null;
  /** What the diff would be taken against. */
  readonly baseRef: string | null;
  /** The lanes that would run. */
  readonly lanes: readonly Lane[];
  /** The sources in which gaps would be sought. */
  readonly sources: readonly string[];
  /** From the config. */
  readonly provider: string | null;
  /** From the config. */
  readonly model: string | null;
  /** The most tokens that it may use. */
  readonly tokenBudget: number;
}

/** A task that has its workspace, and reads as `pending`. Run it once, or dispose of it, which fails it. */
export interface PendingTask extends Disposable {
  /** The task's id. */
  readonly id: string;
  /** The absolute project root. */
  readonly root: string;
  /** The absolute path of its workspace. */
  readonly folder: string;
  /** Runs it to its end. A failure is a task that is not `done`, with a report. */
  run(options?: RunOptions): Promise<Task>;
}
