import type { ParityError } from "../system/errors.ts";

/**
 * What a runner vouches that it saw in full: each project file loaded as code, each read of a file, folder or variable
 * and each process started, or each function entered.
 */
export type Trace = "modules" | "reads" | "calls";

/** What a test did beside executing lines. Paths are absolute, or relative to the project root. */
export interface Observation {
  /** Left out wherever there is doubt, which makes selection run more. */
  readonly traces?: readonly Trace[];
  /** Loaded as code. A source that was loaded as text is one of `files`. */
  readonly modules?: readonly string[];
  /** Read, or tried to. */
  readonly files?: readonly string[];
  /** Listed. */
  readonly directories?: readonly string[];
  /** Looked up without being read, present or not. */
  readonly probes?: readonly string[];
  /** Names only. A value never leaves the test's process. */
  readonly variables?: readonly string[];
  /** The programs and threads started whose work was not traced. Names only, since arguments may hold secrets. */
  readonly processes?: readonly string[];
  /** The hosts reached, other than servers of the test's own. */
  readonly connections?: readonly string[];
  /** Whether it copied or walked the whole environment, which hides the names that it then used. */
  readonly copiesEnvironment?: boolean;
  /** Whether it looked at the text of a function. */
  readonly inspectsSource?: boolean;
  /** Whether the runner checked the types of all that the test imports. */
  readonly checksTypes?: boolean;
  /** Modules whose lines other tests may measure, but that this test ran without measuring. */
  readonly unmeasured?: readonly string[];
  /** For each function that ran although coverage may not show it: its first line, or any line that ran. */
  readonly entered?: Readonly<Record<string, readonly number[]>>;
  /** For all tests, alone and after theirs: what else failed in a batch that had a failed test or was stopped. */
  readonly failure?: ParityError;
}
