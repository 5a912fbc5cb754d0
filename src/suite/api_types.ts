import type { Permissions } from "../config/config.ts";

/** What `group` takes. */
export interface GroupOptions {
  /** Labels to select by. `skip` keeps a case from running, and `focus` runs it without the unfocused ones. */
  readonly tags?: readonly string[];
}

/** What `test` takes. */
export interface CaseOptions extends GroupOptions {
  /** Seconds for the body and its hooks, in place of `test.timeout`. */
  readonly timeout?: number;
  /** Hints for hooks and reporters. Parity does not act on them. */
  readonly requires?: readonly string[];
  /** By name, the JSON value that says what the case uses of a resource, as in `{ tables: ["users"] }`. */
  readonly resources?: Readonly<Record<string, unknown>>;
  /** All that the case may do, which must lie within `test.permissions`. */
  readonly permissions?: Permissions;
}

/** Where a group was declared. */
export interface GroupScope {
  /** The text given to `group`. */
  readonly title: string;
  /** The project path of the file. */
  readonly file: string;
  /** The line of the call. */
  readonly line: number;
}

/** A case as its file declares it. */
export interface CaseDeclaration {
  /** The text given to `test`. */
  readonly description: string;
  /** Its own tags. */
  readonly tags: readonly string[];
  /** Its own limit, in seconds. */
  readonly timeout: number | undefined;
  /** As in {@linkcode CaseOptions}. */
  readonly requires: readonly string[];
  /** As in {@linkcode CaseOptions}. */
  readonly resources: Readonly<Record<string, unknown>>;
  /** As in {@linkcode CaseOptions}. */
  readonly permissions: Permissions | undefined;
  /** The project path of the file. */
  readonly file: string;
  /** The line of the call. */
  readonly line: number;
  /** The titles of its groups, outermost first. */
  readonly groupPath: readonly string[];
  /** The tags of its groups, outermost first. */
  readonly inheritedGroupTags: readonly string[];
  /** Its groups, outermost first. */
  readonly groupScopes: readonly GroupScope[];
}

/** The whole record of a case, apart from its body, which never leaves a worker. */
export interface Case extends CaseDeclaration {
  /** A hash of the body's syntax tree. Equal bodies get `-2`, `-3` and so on, in the order of files and calls. */
  readonly fingerprint: string;
}

/** What a worker's hook receives. */
export interface WorkerContext {
  /** From 1 to the number of workers, as in `PARITY_WORKER_ID`. */
  readonly workerId: number;
}

/** What a body and its hooks receive. */
export interface CaseContext extends WorkerContext {
  /** The case that runs. */
  readonly test: Case;
}

/** The body of a case, or a hook around it. A promise that it returns is awaited. */
export type CaseFunction = (context: CaseContext) => unknown;

/** Compares what two cases want of one resource. */
export interface ResourceResolver<Value> {
  /** Whether the two cases must not run at the same time. */
  conflictsWith(mine: Value, theirs: Value): boolean;
}

/** What a worker offers to test files, as globals and through `mod.ts`. */
export interface SuiteApi {
  /** Declares a case. */
  test(description: string, options: CaseOptions | CaseFunction, body?: CaseFunction): void;
  /** Declares cases under one title. */
  group(title: string, options: GroupOptions | (() => void), body?: () => void): void;
  /** Runs before each case. */
  beforeEach(hook: CaseFunction): void;
  /** Runs after each case. */
  afterEach(hook: CaseFunction): void;
  /** Runs before a worker takes its first case. */
  beforeWorker(hook: (context: WorkerContext) => unknown): void;
  /** Says when two cases cannot share a resource. */
  registerResource<Value>(name: string, resolver: ResourceResolver<Value>): void;
}
