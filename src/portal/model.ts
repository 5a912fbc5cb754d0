// What the page is given. A test or a source is named by its place in the catalog.
import type { GlobalReport } from "../check/report.ts";
import type { Lines } from "../coverage/lines.ts";
import type { Task, TaskLog, TaskReport, TaskSummary } from "../generate/task_types.ts";
import type { Outcome } from "../store/run.ts";
import type { MutantResult } from "../vet/results.ts";

/** Numbers of lines. */
export interface Counts {
  readonly executable: number;
  /** By any test. */
  readonly covered: number;
  /** By an owner. */
  readonly matched: number;
}

export interface SourceSummary extends Counts {
  readonly path: string;
  readonly percent: number;
  /** Absent without an owner, attribution or anything to execute. */
  readonly matchedPercent: number | undefined;
  readonly hasOwner: boolean;
  /** Why it fails the check. Empty if it passes. */
  readonly failures: readonly string[];
  readonly isBaselined: boolean;
  readonly survivors: number;
  /** Where its details are. */
  readonly chunk: `sources-${number}`;
}

/** All that the first view needs. */
export interface Catalog {
  readonly format: string;
  readonly hasAttribution: boolean;
  readonly passed: boolean;
  readonly global: GlobalReport;
  readonly warnings: readonly string[];
  readonly sources: readonly SourceSummary[];
  readonly tests: readonly string[];
}

export type SourceText = { readonly lines: readonly string[] } | { readonly omittedBecause: string };

export interface SourceDetail {
  readonly text: SourceText;
  /** Absent where the coverage gives only the count. */
  readonly executable: Lines | undefined;
  readonly covered: Lines;
  readonly matched: Lines;
  /** Its owners, and every test that executes some of it. */
  readonly tests: readonly (readonly [test: number, lines: Lines])[];
  readonly owners: readonly number[];
  readonly advice: readonly string[];
  readonly survivors: readonly Pick<MutantResult, "line" | "mutator" | "before" | "after">[];
}

export interface TestDetail {
  readonly owns: readonly number[];
  readonly reach: readonly (readonly [source: number, lineCount: number])[];
  /** Oldest first. */
  readonly results: readonly (readonly [status: Outcome, durationMs: number])[];
  readonly meanMs: number | undefined;
  readonly failures: number;
  readonly flaky: boolean;
}

/** The parts that the page decodes or fetches, each when a view first needs it. */
export interface Chunks {
  catalog: Catalog;
  tests: readonly TestDetail[];
  [name: `sources-${number}`]: Readonly<Record<number, SourceDetail>>;
}

export interface Problem {
  readonly message: string;
  readonly hint?: string | undefined;
}

/** What the server says of the project now: the id of its chunks, or why there are none. */
export type Reading = { readonly snapshot: string } | { readonly problem: Problem };

/** The next part of a log. */
export interface LogPiece {
  readonly text: string;
  /** Given back, it resumes after this piece. */
  readonly cursor: string;
  /** Whether this is the start of a log, so that what came before is void. */
  readonly isFirst: boolean;
  /** Whether more may follow: the writer holds its lock, or there is more to read. */
  readonly isOpen: boolean;
}

/** A task without the paths of its files, and without what its report repeats. */
export interface ShownTask extends Omit<Task, "folder" | "logs" | "report"> {
  readonly logs: readonly Omit<TaskLog, "path">[];
  readonly report: null | {
    readonly lanes: TaskReport["lane_results"];
    /** The ids of candidates, the best first. */
    readonly kept: readonly string[];
    readonly defects: TaskReport["possible_defects"];
    readonly notices: TaskReport["notices"];
    readonly tokens: TaskReport["tokens"];
    readonly markdown: string;
  };
}

/** The message that each WebSocket sends, unless it sends `{ problem }`. */
export interface Feeds {
  run: LogPiece;
  tasks: { readonly tasks: readonly TaskSummary[] };
  task: { readonly task: ShownTask };
  log: LogPiece;
}
