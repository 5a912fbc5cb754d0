import type { Mutant } from "../../syntax/mutation/mutants.ts";

/** The error of a forced failure. */
export const FORCED_MESSAGE = "parity: forced failure";

/** What one run changes in one source. */
export interface Fault {
  readonly source: string;
  readonly mutant: Mutant | undefined;
  /** Whether the source also fails as soon as it has loaded. */
  readonly isForced: boolean;
  /** Whether that failure is all that is left of the source. A method that cannot do this fails at the end. */
  readonly isEmptied?: boolean;
}

/** How one run of one test ended. */
export interface Trial {
  /**
   * `broken` failed before any case could. `late` reached the limit of wall time, which a busy machine may cause, and
   * `endless` a limit of work, which it cannot.
   */
  readonly status: "pass" | "fail" | "broken" | "late" | "endless";
  readonly output: string;
  readonly durationMs: number;
}

/** A way to run one test again and again, with one fault at a time. */
export interface Method extends AsyncDisposable {
  /** Whether it tells a failed case from a failure to load. */
  readonly seesCases: boolean;

  run(fault: Fault | undefined, seconds: number): Promise<Trial>;
}

/** A test and its sources, in a copy of the project. */
export interface Subject {
  readonly test: string;
  /** The sources that will be mutated. */
  readonly sources: ReadonlyMap<string, { readonly text: string; readonly mutants: readonly Mutant[] }>;

  /** The text of a source with a fault. */
  textOf(fault: Fault): string;
  /** Replaces a source's text until disposal. */
  edit(source: string, text: string): Disposable;
}
