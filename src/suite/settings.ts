import { join, resolve } from "node:path";
import type { Config, SandboxSettings } from "../config/config.ts";
import { CONFIG_FILE, loadConfig } from "../config/load.ts";
import { TIMEOUT_MESSAGE, WORKERS_WANTED } from "../config/schema.ts";
import { buildTestSettings } from "../config/structures.ts";
import { IN_MEMORY } from "../execution/manifest.ts";
import { configuredVariables } from "../execution/test_variables.ts";
import { UsageError } from "../execution/usage_error.ts";
import { isFile, statusOf } from "../system/files.ts";
import { guardPath } from "../system/guard.ts";
import { statePaths } from "../system/state.ts";
import type { RunOptions } from "./options.ts";
import { type Targets, targetsOf } from "./targets.ts";
import type { WorkerPlace } from "./worker_program.ts";

export const DEFAULT_INCLUDE = ["parity/**/*_test.ts"];
const SEEDS = 100_000;

/** The options, laid over parity.yaml where there is one. */
export interface RunSettings extends Pick<WorkerPlace, "root" | "cwd" | "permissions" | "timeoutSeconds"> {
  readonly sandbox: SandboxSettings | undefined;
  readonly env: Readonly<Record<string, string>>;
  readonly targets: Targets;
  readonly workers: number;
  readonly seed: number | undefined;
}

export function settingsOf(options: RunOptions): RunSettings {
  const { root, test } = options.config || isFile(CONFIG_FILE) ? loadConfig(options) : bareConfig();
  const { timeout = test.timeoutSeconds, order = "random", manifest, seed } = options;
  const wanted = options.workers ?? (manifest === IN_MEMORY ? 1 : test.workers ?? "cpus");
  const workers = wanted === "cpus" ? navigator.hardwareConcurrency : wanted;
  if (!Number.isInteger(workers) || workers < 1) {
    throw new UsageError(`The number of workers must be ${WORKERS_WANTED}, not ${workers}`);
  }
  if (manifest === IN_MEMORY && workers > 1) {
    const hint = "Give the manifest a path, or use one worker.";
    throw new UsageError(`Cannot run ${workers} workers with a ${IN_MEMORY} manifest`, { hint });
  }
  if (!(timeout > 0)) throw new UsageError(TIMEOUT_MESSAGE);
  if (order !== "random" && order !== "fingerprint") {
    throw new UsageError(`The order must be random or fingerprint, not "${order}"`);
  }
  return {
    root,
    // The folder of another runner means nothing to these tests.
    cwd: join(root, test.runner === "parity" ? test.cwd : ""),
    permissions: options.permissions ?? test.permissions ?? {},
    timeoutSeconds: Math.min(timeout, Number.MAX_SAFE_INTEGER),
    sandbox: test.sandbox,
    env: test.runner === "parity" || !(test.runner || test.command) ? configuredVariables(root, test) : {},
    targets: targetsOf(root, options.paths ?? [], options.include ?? test.runInclude ?? DEFAULT_INCLUDE),
    workers,
    seed: order === "random" ? seed ?? Math.floor(Math.random() * SEEDS) : undefined,
  };
}

function bareConfig(): Pick<Config, "root" | "test"> {
  const root = Deno.realPathSync(".");
  return { root, test: buildTestSettings({ file: CONFIG_FILE, root, top: {} }, "test") };
}

/** The default lies in a folder that ignores itself in git. */
export function manifestPathOf(root: string, chosen: string | undefined): string {
  if (chosen !== undefined) return chosen === IN_MEMORY ? chosen : resolve(chosen);
  const purpose = { unsafe: "manifest folder", linked: "manifest folder" };
  const folder = guardPath(root, join(statePaths(root).folder, "run"), purpose);
  Deno.mkdirSync(folder, { recursive: true });
  if (!statusOf(join(folder, ".gitignore"))?.size) Deno.writeTextFileSync(join(folder, ".gitignore"), "*\n");
  return join(folder, "manifest.db");
}
