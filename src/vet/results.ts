/** What to do with a test. */
export type TestVerdict = "accept" | "flag" | "reject";

/** Whether three runs all passed, differed, or all failed. */
export type Stability = "stable" | "flaky" | "failing";

/**
 * Only `killed` and `survived` count towards a score. `invalid` did not compile or load, or crashed the runner.
 * `unsure` could not be tried, because the test had stopped passing without any mutant.
 */
export type MutantStatus = "killed" | "survived" | "timedOut" | "invalid" | "unsure";

/** One fault that was put into a source. */
export interface MutantResult {
  /** The same for every test and seed, for as long as the mutated line keeps its text. */
  readonly id: string;
  /** A project path. */
  readonly source: string;
  /** The first line that differs. */
  readonly line: number;
  /** The kind of fault, such as `boundary`. */
  readonly mutator: string;
  /** The code as it is, on one line. */
  readonly before: string;
  /** The same code with the fault. */
  readonly after: string;
  /** What the test made of it. */
  readonly status: MutantStatus;
}

/** An import or a member that does not exist. */
export interface PreflightFinding {
  /** In the test. */
  readonly line: number;
  /** What is missing. */
  readonly message: string;
}

/** A pattern that makes tests flaky. */
export interface FlakeFinding {
  /** Such as `sleep`. */
  readonly rule: string;
  /** `high` rejects the test, and `medium` flags it. */
  readonly severity: "high" | "medium";
  /** In the test. */
  readonly line: number;
  /** What is wrong. */
  readonly message: string;
}

/** All that was found out about a test, before any verdict. */
export interface Signals {
  /** A project path. */
  readonly test: string;
  /** The sources that it owns. */
  readonly owns: readonly string[];
  /** With any of these, the test is not run. */
  readonly preflight: readonly PreflightFinding[];
  /** A candidate with a `high` finding is not run. */
  readonly lint: readonly FlakeFinding[];
  /** `null` if it was not run. Only a stable test meets mutants. */
  readonly stability: Stability | null;
  /** What a failed run printed. Empty otherwise, and for a flaky test whose result is reused. */
  readonly output: string;
  /** The limit, in seconds, if a run without a mutant reached it. */
  readonly timedOutAfter?: number | undefined;
  /** The lines that it executes in each source. */
  readonly covered: Readonly<Record<string, readonly number[]>>;
  /** How many of those lines no other test executes. `null` if that is not known. */
  readonly addedLines: number | null;
  /** The same, as a percentage of the executable lines of all sources that any test executes. */
  readonly coverageDeltaPct: number | null;
  /** How many mutants lie in the code that it executes. */
  readonly availableMutants: number;
  /** The mutants that were tried, in source order. */
  readonly tried: readonly MutantResult[];
  /** Whether all of this comes from earlier runs. */
  readonly isReused: boolean;
}

/** One judged test. */
export interface VettedTest extends Signals {
  /** Decided by code, from the signals alone. */
  readonly verdict: TestVerdict;
  /** Why it is not accepted. */
  readonly reasons: readonly string[];
  /** How many of `tried` ended in each way. */
  readonly mutants: Readonly<Record<MutantStatus, number>>;
  /** The killed, as a percentage of the killed and survived. `null` without either. */
  readonly score: number | null;
}

/** A test on which any verdict could be wrong. */
export interface Refusal {
  /** A project path. */
  readonly test: string;
  /** The cause. */
  readonly message: string;
  /** The next step. */
  readonly hint: string;
}

/** What `vet` found. */
export interface VetRun {
  /** Whether no test was rejected, refused or below the least score. */
  readonly passed: boolean;
  /** The project's tests in byte order, then the candidates in the order given. */
  readonly tests: readonly VettedTest[];
  /** These are not among `tests`. */
  readonly refused: readonly Refusal[];
}
