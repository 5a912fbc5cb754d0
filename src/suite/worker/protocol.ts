import type { Problem } from "../../execution/reporters/reporter.ts";
import type { Case, CaseDeclaration } from "../api_types.ts";

/** Where the coordinator listens: on a Unix socket, or on a loopback port for whoever begins with the secret. */
export type Address = { readonly path: string } | { readonly port: number; readonly secret: string };

/** What a worker is started with. */
export interface Setup {
  readonly root: string;
  readonly address: Address;
  readonly workerId: number;
  /** The variables that tests may change, or `true` for all. */
  readonly variables: true | readonly string[];
}

export interface Declared {
  readonly declaration: CaseDeclaration;
  /** Its place among the cases of its file. */
  readonly index: number;
  /** The text of the body. */
  readonly source: string;
}

export interface Loaded {
  readonly cases: readonly Declared[];
  /** Whether the file brought hooks that hold for the whole run. */
  readonly hasSharedHooks: boolean;
  readonly resolvers: readonly { readonly name: string; readonly source: string }[];
}

export interface Verdict {
  readonly status: "pass" | "fail" | "error";
  readonly error?: Problem;
  readonly durationMs: number;
  /** Whether the body may still be running, so that the worker must go. */
  readonly isAbandoned?: boolean;
}

/** For each request: what it holds, and its answer. */
export interface Requests {
  load: [{ readonly file: string }, Loaded];
  /** Loads the files that bring shared hooks, and runs the `beforeWorker` hooks. */
  prepare: [{ readonly files: readonly string[] }, null];
  run: [{ readonly file: string; readonly index: number; readonly test: Case; readonly seconds: number }, Verdict];
  /** Gives the pairs of indexes whose values conflict. */
  compare: [{ readonly name: string; readonly values: readonly unknown[] }, [number, number][]];
  /** Gives late errors a moment to show. */
  drain: [Record<never, never>, null];
}

export type Request = { [Type in keyof Requests]: { readonly type: Type } & Requests[Type][0] }[keyof Requests];

/** An uncaught error of code that no running case started. */
export interface Stray {
  /** The test file that started it, and the case if one did. */
  readonly origin: { readonly file: string; readonly test?: Case };
  readonly error: Problem;
}

export type Reply<Answer> =
  | { readonly type: "answer"; readonly answer: Answer }
  | { readonly type: "problem"; readonly error: Problem }
  /** Another file has changed global state, so nothing was done. */
  | { readonly type: "tainted" };

export type Message =
  | Reply<unknown>
  | { readonly type: "stray"; readonly stray: Stray }
  /** The case has timed out, but the worker responds and is running the `afterEach` hooks. */
  | { readonly type: "cleaning" };
