import type { HookEvent } from "../../hook_channel.ts";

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
  | { readonly type: "fault"; readonly message: string }
  /** All coverage has been sent. */
  | { readonly type: "complete" };

/** Istanbul's data for one script or source. Statements have the same keys in `statementMap` and in `s`. */
export interface IstanbulFile<Count = number> {
  readonly path: string;
  readonly hash?: string;
  readonly statementMap: Readonly<Record<number, { readonly start: { readonly line: number } }>>;
  readonly s: Readonly<Record<number, Count>>;
}

export type IstanbulFiles<Count = number> = Record<string, IstanbulFile<Count>>;

export interface CoverageMap<Count = number> {
  files(): string[];
  fileCoverageFor(path: string): IstanbulFile<Count>;
}

/** A framework's own way from the data of instrumented scripts to that of their sources. */
export type Remap = <Count>(scripts: IstanbulFiles<Count>) => Promise<CoverageMap<Count>>;

export interface SourceLines {
  readonly path: string;
  readonly executable: readonly number[];
  readonly covered: readonly number[];
}

export interface V8Function {
  readonly ranges: readonly { readonly startOffset: number; readonly endOffset: number; readonly count: number }[];
}
