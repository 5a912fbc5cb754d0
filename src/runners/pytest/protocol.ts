// What Parity and the Python hooks tell each other. hooks/parity_pytest/protocol.py is the other side.
import type { CaseResult } from "../../execution/results.ts";
import type { HookEvent } from "../hook_listener.ts";
import type { Observation } from "../observation.ts";

/** How to measure. The hooks decide it, and get it back whole with each order. */
export interface Setup {
  readonly method: "late-fork" | "early-fork" | "process";
}

/** A file that pytest would collect. */
export interface FoundFile {
  /** Absolute. */
  readonly path: string;
  /** What to give pytest. */
  readonly selectors: readonly string[];
  /** Whether it is a module that is collected only for its doctests. */
  readonly isDoctest: boolean;
}

export interface Job extends FoundFile {
  readonly id: number;
}

export interface Order {
  readonly setup: Setup;
  /** The `PARITY_WORKER_ID` of each lane. */
  readonly lanes: readonly number[];
  /** The jobs of a group load the same conftest.py files. An order without any asks for the unloaded sources. */
  readonly groups: readonly (readonly Job[])[];
}

export interface Discovery {
  readonly setup: Setup;
  readonly files: readonly FoundFile[];
  /** The files that pytest and coverage.py have read their settings from, or would if they existed. */
  readonly configs: readonly string[];
}

type LinesByFile = Readonly<Record<string, readonly number[]>>;

export interface JobLines {
  readonly files: LinesByFile;
  /** Lines that ran, but that coverage.py excludes or does not count. */
  readonly unlisted: LinesByFile;
}

export interface Seen {
  /** It has `entered` only where Python can tell. */
  readonly observation: Observation;
  /** Whether it loaded C code that is not Python's own. */
  readonly hasNativeCode: boolean;
}

export type PytestEvent =
  | Extract<HookEvent, { type: "source" | "notice" }>
  | { readonly type: "missing"; readonly packages: readonly string[] }
  | ({ readonly type: "discovered" } & Discovery)
  | { readonly type: "began"; readonly id: number }
  /** pytest has returned `code`. */
  | { readonly type: "cases"; readonly id: number; readonly cases: readonly CaseResult[]; readonly code: number }
  | ({ readonly type: "lines"; readonly id: number } & JobLines)
  | ({ readonly type: "seen"; readonly id: number } & Seen)
  /** The job's process is gone. */
  | { readonly type: "ended"; readonly id: number; readonly code: number; readonly durationMs: number }
  /** What a test file loads before its session starts cannot be shared with other files. */
  | { readonly type: "unshared"; readonly path: string; readonly reason: string }
  /** coverage.py cannot report on a source. */
  | { readonly type: "unreadable"; readonly message: string };
