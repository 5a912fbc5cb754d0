import type { Outcome } from "../results.ts";

/** What every reporter may know of a case or a test file. */
export interface Subject {
  /** A case's description, or a test file's path. */
  readonly description: string;
  /** The titles of the groups around it, outermost first. */
  readonly groupPath: readonly string[];
  /** The project path of its file. */
  readonly file: string;
  /** The line that declares a case. */
  readonly line?: number | undefined;
}

/** Why something did not pass. */
export interface Problem {
  /** The kind of error, as in `AssertionError`. */
  readonly name: string;
  /** It may have several lines. */
  readonly message: string;
  /** The calls that led to it, and its causes. */
  readonly stack?: string;
  /** The line of the subject's file that led to it. */
  readonly line?: number;
  /** The text of that line. */
  readonly source?: string;
  /** What an assertion found, as text. */
  readonly actual?: string;
  /** What it wanted. */
  readonly expected?: string;
}

/** How a case or a test file ended. */
export interface Result<Test extends Subject = Subject> {
  /** What ran. */
  readonly test: Test;
  /** How it ended. */
  readonly status: Outcome;
  /** Wall time. */
  readonly durationMs: number;
  /** Present after a `fail` or an `error`. */
  readonly error?: Problem | undefined;
  /** The end of what it printed. */
  readonly output: string;
  /** How often it ran, where retries are allowed. */
  readonly attempts?: number | undefined;
  /** Whether it passed only on a retry. */
  readonly flaky?: boolean | undefined;
}

/** How many results had each outcome. */
export interface Counts {
  /** The sum of the others. */
  readonly total: number;
  /** With `pass`. */
  readonly passed: number;
  /** With `fail`. */
  readonly failed: number;
  /** With `error`. */
  readonly errored: number;
  /** With `skip`. */
  readonly skipped: number;
}

/** How a run ended. */
export interface Summary extends Counts {
  /** Whether the `focus` tag narrowed the run. */
  readonly focus: boolean;
}

/** Follows a run from the coordinator. Workers count from 1; `workerId` is 0 where none in particular is meant. */
export interface Reporter<Test extends Subject = Subject> {
  /** `seed` repeats a random order. */
  onRunStart?(event: { total: number; workers: number; seed?: number | undefined; workerId: number }): void;
  /** Called once for each result, while the run goes on. */
  onTestComplete?(event: { result: Result<Test>; workerId: number }): void;
  /** `results` are in the order of their files and lines. */
  onRunFinish?(
    event: { summary: Summary; results: readonly Result<Test>[]; durationMs: number; workerId: number },
  ): void;
  /** Called last, if the run had several workers. */
  onParallelComplete?(event: { counts: Counts; problemRows: readonly Result<Test>[] }): void;
}

/** The argument of one of a reporter's methods. */
export type EventOf<Method extends keyof Reporter, Test extends Subject = Subject> = Parameters<
  NonNullable<Reporter<Test>[Method]>
>[0];

/** Where a built-in reporter writes. */
export interface ReportStream {
  /** Takes text, line ends included. */
  write(text: string): void;
  /** Whether it shows colour. */
  readonly isColoured?: boolean;
}
