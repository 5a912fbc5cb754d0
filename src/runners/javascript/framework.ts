import type { Exit } from "../../execution/launch.ts";
import type { ParityError } from "../../system/errors.ts";
import type { Runner, RunnerContext } from "../runner.ts";
import { openSeparateRuns } from "./separate_runs.ts";
import { openSingleRun } from "./single_run.ts";

export interface HookedRun {
  readonly args: readonly string[];
  /** The hook that Node preloads. */
  readonly tracer: string;
}

/** How to drive one install of Vitest or Jest. Each list of arguments is for `node`, and each path is absolute. */
export interface Framework {
  readonly name: string;
  /** Why the hooks cannot serve this install, if that is known before it starts. */
  readonly obstacle: string | undefined;
  /** One process that runs any of the tests under the hooks. `folder` is empty and its own. */
  singleRun(folder: string): HookedRun;
  /** Writes the tests as JSON, to `file` or else to standard output: a list of paths, or of objects with a `file`. */
  list(file: string): string[];
  /** Runs one test with public options alone, and writes `results.json` and `coverage/lcov.info` to `folder`. */
  oneFile(test: string, folder: string, allTests: readonly string[]): string[];
  /** Recognises an exit that a missing package caused. */
  missingPackage?(exit: Exit): ParityError | undefined;
}

/** Opens the fastest method that is exact. */
export async function openFramework(framework: Framework, context: RunnerContext): Promise<Runner> {
  const opened = framework.obstacle ?? await openSingleRun(framework, context);
  if (typeof opened !== "string") return opened;
  context.notice(
    `${opened}, so each test file gets its own process. Coverage thresholds in its config are not applied.`,
  );
  return await openSeparateRuns(framework, context);
}
