import type { HookEvent } from "../../hook_listener.ts";
import type { Findings } from "../observer.ts";

/** What Parity writes to the file named by `PARITY_SELECTION`. Paths are absolute. */
export interface Selection {
  /** In the order to start them. With none, the hook only measures sources. */
  readonly tests: readonly string[];
  /** Sources that need no measuring if these tests do not load them. */
  readonly loaded: readonly string[];
}

/** What the hooks of Vitest and Jest say. */
export type RunEvent =
  | HookEvent
  /** Every test, by absolute path. The hook then waits for the file named by `PARITY_SELECTION`. */
  | { readonly type: "tests"; readonly tests: readonly string[] }
  /** In place of `tests`: why one process cannot give exact lines. */
  | { readonly type: "obstacle"; readonly reason: string }
  /** The run has a global teardown, so it wants to end by itself. It does so once the file `stopFile` exists. */
  | { readonly type: "teardown"; readonly stopFile: string }
  /** The hook waits for the file `receipt`, which shows that Parity has acted on all earlier events. */
  | { readonly type: "pause"; readonly receipt: string }
  /** Something failed that no test's result shows, and that the exit code may not. */
  | { readonly type: "unblamed" }
  | { readonly type: "fault"; readonly message: string }
  /** Comes between a test's lines and its result. Without a test, it is what all share. */
  | ({ readonly type: "traced"; readonly test?: string } & Findings)
  /** All coverage has been sent, but for the sources that the selection called loaded. */
  | { readonly type: "complete"; readonly postponed: readonly string[] };

/** Istanbul's data for one script or source. `s` counts what `statementMap` lists, and `f` what `fnMap` does. */
export interface IstanbulFile<Count = number> {
  readonly path: string;
  readonly hash?: string;
  readonly statementMap: Readonly<Record<number, { readonly start: { readonly line: number } }>>;
  readonly s: Readonly<Record<number, Count>>;
  readonly fnMap: Readonly<Record<number, { readonly loc: { readonly start: { readonly line: number } } }>>;
  readonly f: Readonly<Record<number, Count>>;
}

export type IstanbulFiles<Count = number> = Record<string, IstanbulFile<Count>>;

export interface CoverageMap<Count = number> {
  files(): string[];
  fileCoverageFor(path: string): IstanbulFile<Count>;
}

/** A framework's own way from the data of instrumented scripts to that of their sources. */
export type Remap = <Count>(scripts: IstanbulFiles<Count>) => Promise<CoverageMap<Count>>;

/** A case, as Jest and the JSON report of Vitest give it. */
export interface ReportedCase {
  readonly fullName: string;
  readonly status: string;
  readonly duration?: number | null | undefined;
}

/** A source as a hook describes it. One that ran as several scripts, as under different queries, may come several times. */
export interface SourceLines {
  readonly path: string;
  readonly executable: readonly number[];
  readonly covered: readonly number[];
  /** A line of each function that ran: an empty one has no statement to show it. */
  readonly entered: readonly number[];
}

export interface V8Function {
  readonly ranges: readonly { readonly startOffset: number; readonly endOffset: number; readonly count: number }[];
}
