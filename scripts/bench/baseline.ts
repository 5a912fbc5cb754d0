// What a framework does without Parity: the yardstick of the benchmarks, and the oracle of the runners' tests.
import { join } from "node:path";
import type { Config, TestSettings } from "../../src/config/config.ts";
import { listLines } from "../../src/coverage/lines.ts";
import type { Measurement } from "../../src/coverage/model.ts";
import { readReportSet } from "../../src/coverage/report_set.ts";
import { launch, outputOf, shellCommand } from "../../src/execution/launch.ts";
import { discoverSources } from "../../src/ownership/sources.ts";
import { measurer } from "../../src/runners/measurer.ts";
import { exists, remove } from "../../src/system/files.ts";

export interface BaselineContext {
  readonly root: string;
  /** The absolute folder that the command runs in. */
  readonly cwd: string;
  readonly settings: TestSettings;
  /** The project paths of the structures' source folders. */
  readonly sourceFolders: readonly string[];
  /** An empty folder for this command alone. */
  readonly tmp: string;
}

/** A shell command line, and the absolute path of the artifact that it writes. */
export interface Recipe {
  readonly line: string;
  readonly artifact: string;
}

/** Exported as `baseline` by `baselines/RUNNER.ts`. */
export interface Baseline {
  /** One process for one test file, with the framework's own coverage report. */
  perFile(test: string, context: BaselineContext): Recipe;
  /** One ordinary coverage run of the whole suite, as the framework would schedule it. */
  ordinary(context: BaselineContext): Recipe;
}

/** Covered lines by source. */
export type Covered = Record<string, number[]>;

/** Runs a recipe of the first structure's runner, and gives its lines and the wall time of the command alone. */
export async function runBaseline(
  config: Config,
  choose: (baseline: Baseline, context: BaselineContext) => Recipe,
): Promise<{ files: Measurement; milliseconds: number }> {
  const { root, structures } = config;
  const settings = structures[0]!.test;
  const { baseline } = await import(`./baselines/${settings.runner}.ts`);
  const cwd = join(root, settings.cwd);
  const tmp = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "parity-baseline-" }));
  try {
    const sourceFolders = structures.map(({ sourceFolder }) => sourceFolder);
    const { line, artifact } = choose(baseline, { root, cwd, settings, sourceFolders, tmp });
    const since = performance.now();
    const exit = await launch({ command: shellCommand(line), cwd, signal: new AbortController().signal });
    const milliseconds = performance.now() - since;
    if (exit.code !== 0) throw new Error(`${line}\nexited with ${exit.code}:\n${outputOf(exit)}`);
    return { files: exists(artifact) ? await measurer({ root, cwd })(artifact) : new Map(), milliseconds };
  } finally {
    remove(tmp);
  }
}

/** Tells the tests that are not also sources. */
export function onlyTests(config: Config, tests: Iterable<string>): (path: string) => boolean {
  const sources = new Set(discoverSources(config).flatMap(({ sources }) => sources.map(({ path }) => path)));
  const only = new Set(tests).difference(sources);
  return (path) => only.has(path);
}

/** The lines that one process per test file covers, test files left out, and the time that takes. */
export async function processPerFile(
  config: Config,
  tests: readonly string[],
  allTests: readonly string[] = tests,
): Promise<{ byTest: Record<string, Covered>; milliseconds: number }> {
  const byTest: Record<string, Covered> = {};
  const isOnlyTest = onlyTests(config, allTests);
  let milliseconds = 0;
  for (const test of tests) {
    const run = await runBaseline(config, (baseline, context) => baseline.perFile(test, context));
    const touched = [...run.files].filter(([path, { covered }]) => covered.length > 0 && !isOnlyTest(path));
    byTest[test] = Object.fromEntries(touched.map(([path, { covered }]) => [path, listLines(covered)]));
    milliseconds += run.milliseconds;
  }
  return { byTest, milliseconds };
}

/** The same shape, from the report set that Parity published. */
export function recordedByTest({ root, reports }: Config): Record<string, Covered> {
  const { files, testFiles = new Map() } = readReportSet(join(root, reports), root)!;
  const byTest: Record<string, Covered> = Object.fromEntries([...testFiles.values()].map((test) => [test, {}]));
  for (const [path, file] of files) {
    for (const [name, lines] of file.byTest) byTest[testFiles.get(name)]![path] = listLines(lines);
  }
  return byTest;
}
