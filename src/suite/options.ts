import type { Permissions, Workers } from "../config/config.ts";
import type { ProjectOptions } from "../config/load.ts";
import type { Reporter } from "../execution/reporters/reporter.ts";
import type { Case } from "./api_types.ts";
import type { Order } from "./order.ts";
import type { TagFilter } from "./selection.ts";

/** What `run`, `discover` and `configure` take. Without `config`, a missing `./parity.yaml` is no error. */
export interface RunOptions extends ProjectOptions, TagFilter {
  /** Files, folders, globs and `path:LINE`, relative to the working folder, in place of `include`. */
  readonly paths?: readonly string[] | undefined;
  /** Globs of the test files, in place of `run.include`. */
  readonly include?: readonly string[] | undefined;
  /** In place of `test.workers`. The default is `cpus`. */
  readonly workers?: Workers | undefined;
  /** Seconds for each case that sets no limit, in place of `test.timeout`. */
  readonly timeout?: number | undefined;
  /** In place of `test.permissions`. */
  readonly permissions?: Permissions | undefined;
  /** The default is `random`. */
  readonly order?: Order | undefined;
  /** Repeats a random order. */
  readonly seed?: number | undefined;
  /** A file, which is replaced, or `:memory:` with one worker. The default is `.parity/run/manifest.db`. */
  readonly manifest?: string | undefined;
  /** Follows the run. The default reports nothing. */
  readonly reporter?: Reporter<Case> | undefined;
  /** Ends every worker. The call then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
}

let defaults: RunOptions = {};

/** Sets defaults for later calls of `run` and `discover`, and gives all that are set. `undefined` unsets one. */
export function configure(options: RunOptions = {}): RunOptions {
  return defaults = { ...defaults, ...options };
}

export function withDefaults(options: RunOptions): RunOptions {
  return { ...defaults, ...Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) };
}
