import type { Lines } from "../coverage/lines.ts";
import type { FileLines } from "../coverage/model.ts";

/** `fail` is a failed test; `error` is one that could not give an answer, as after a crash or a timeout. */
export type Outcome = "pass" | "fail" | "error" | "skip";
/** The library's other name for it. */
export type Status = Outcome;
/** History stores the position in this list. */
export const OUTCOMES: readonly Outcome[] = ["pass", "fail", "error", "skip"];

/** How a test came to depend on an input, and the origin that users see. */
export const EDGE_ORIGINS = {
  /** In the closure of its imports. */
  imported: "static",
  /** In the closure of the imports of what it loaded at run time. */
  downstream: "static",
  /** Imported for its types alone. */
  types: "static",
  /** Data or a variable that its code names. */
  named: "static",
  /** What looks like the setup of a runner whose modules are not traced. */
  implied: "static",
  loaded: "runtime",
  /** Loaded, but without being measured. */
  unmeasured: "runtime",
  /** A file, a folder or a variable. */
  read: "runtime",
  /** An input of the runner's config or global setup. */
  shared: "runtime",
} as const;
export type EdgeKind = keyof typeof EDGE_ORIGINS;
/** The edges that make a test a loader of a file. */
export const LOADING = ["imported", "downstream", "loaded"] as const;

/** A measurement as JSON holds it. */
export type LinesByPath = readonly (readonly [path: string, lines: FileLines])[];

/** What one run of one test depended on. Inputs are named as `inputs.ts` says. */
export interface Evidence {
  readonly edges: Readonly<Partial<Record<EdgeKind, readonly string[]>>>;
  readonly lines: LinesByPath;
  /** Lines of functions that ran although `lines` may not show it. */
  readonly entered?: readonly (readonly [path: string, lines: Lines])[];
  /** What was traced, and what the test is known to do. */
  readonly facts?: readonly string[];
  /** Why the evidence can never let the test be skipped. */
  readonly always?: string | undefined;
}

export interface RunResult {
  readonly test: string;
  readonly status: Outcome;
  readonly durationMs: number;
  /** Equal for results that had the same inputs and environment. Absent where those are unknown. */
  readonly inputs?: string | undefined;
  /** The fingerprint of the way that the test was run. Only Parity's own runs have one. */
  readonly suite?: string;
  readonly evidence?: Evidence | undefined;
}

/** The tests that one way of running found. */
export interface SuiteListing {
  readonly suite: string;
  readonly tests: readonly string[];
  /** The sources that some test measured. */
  readonly loaded?: readonly string[] | undefined;
  /** The sources that the framework reports although no test loads them. Absent unless all tests passed. */
  readonly unloaded?: LinesByPath | undefined;
}

/** The content that a run saw. */
export interface Seen {
  /** The digest of each input. */
  readonly states: readonly (readonly [name: string, digest: string])[];
  /** The outlines that the store may lack, by `outlineKey`. */
  readonly outlines: readonly (readonly [key: string, outline: unknown])[];
  readonly listings: readonly SuiteListing[];
}

/** What one transaction adds to the store. It is plain JSON, since shards hand it on. */
export interface Run {
  readonly runId: string;
  /** Parity's own runs arrive in parts, so that a kill loses little. */
  readonly part?: number;
  /** A fingerprint. */
  readonly environment: string;
  readonly results: readonly RunResult[];
  readonly seen?: Seen;
}

export function outlineKey(path: string, digest: string): string {
  return `${digest}:${path}`;
}
