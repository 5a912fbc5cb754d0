import type { TestSettings } from "../config/config.ts";
import type { Measurement } from "../coverage/model.ts";
import type { Planner } from "../execution/batch.ts";
import type { Observation } from "./observation.ts";

/** What a runner is given. All test and source paths, in and out, are project paths. */
export interface RunnerContext {
  /** The real, absolute project root. */
  readonly root: string;
  /** The absolute folder to run in. */
  readonly cwd: string;
  /** Its `workers` is set only if the user chose a number, in the config or on the command line. */
  readonly settings: TestSettings;
  /** The sources of the structures that use these settings. */
  readonly sources: readonly string[];
  /** Their owners that exist. */
  readonly owners: readonly string[];
  /** The one test that will be run, where that is known. A runner need not find or build any other. */
  readonly onlyTest?: string | undefined;
  /** The number of workers that the plan will be given. */
  readonly workers: number;
  /** An empty, absolute folder of the runner's own, which is removed after the run. */
  readonly scratch: string;
  /** An absolute folder of the runner's own that later runs see again. */
  readonly cache: string;
  /** The absolute folder that the report set will replace. */
  readonly reports: string;
  /** Aborts at an interrupt, and when the run is over. For processes outside a batch. */
  readonly signal: AbortSignal;
  /** Hands over a test's lines, at any time before its batch ends. Repeated calls for a test add up. */
  measured(test: string, files: Measurement): void;
  /**
   * Hands over what else a test did, once and after its lines: only then can a later run skip the test. Without a test,
   * it is what all tests share, such as the runner's config and global setup, and must come before theirs.
   */
  observed(test: string | undefined, observation: Observation): void;
  /** Tells the user one line, such as why a slower method was taken. */
  notice(message: string): void;
}

/** Where a runner would run. */
export type RunnerPlace = Pick<RunnerContext, "root" | "cwd" | "settings" | "signal">;

/** Versions and the like, by name. It holds no path, time or secret, so that equal machines give equal values. */
export type Environment = Readonly<Record<string, string>>;

/** One framework, opened for one run. Timeouts, stopping and order are the queue's concern. */
export interface Runner {
  /** Every test that the framework would run. */
  readonly tests: readonly string[];
  readonly plan: Planner;
  /** Measures what the framework would report although no test loaded it. Called once, after all tests passed. */
  measureUnloaded?(loaded: ReadonlySet<string>): Promise<Measurement>;
  /** Whether the types of these tests, and of all that they import, are sound. It runs none of them. */
  checkTypes?(tests: readonly string[]): Promise<boolean>;
  /** Waits for processes that outlive a batch. Called once, after `context.signal` has aborted. */
  close?(): Promise<void>;
}

/** One row of the table of runners. */
export interface RunnerKind {
  /** Whether the framework itself runs files in parallel, which makes `cpus` a safe default. */
  readonly isParallel: boolean;
  /** Whether it holds tests to `test.permissions`. */
  readonly enforcesPermissions?: boolean;
  /** The next step when a whole run measured nothing. */
  readonly emptyCoverageHint: string;
  /** Variables that the runtime or the framework reads where no trace sees it. */
  readonly variables?: readonly string[];
  /** The runtime and the installed packages. It is asked before every run, so it must take only milliseconds. */
  environment?(place: RunnerPlace): Promise<Environment>;
  /** Finds the framework and its tests. A missing tool is a `ParityError` whose hint is the command that installs it. */
  open(context: RunnerContext): Promise<Runner>;
}
