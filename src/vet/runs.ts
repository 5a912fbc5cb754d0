import { dirname, join } from "node:path";
import { type FileLines, mergeFileLines } from "../coverage/model.ts";
import { inOwnLaunchScope } from "../execution/launch_scope.ts";
import { runQueue } from "../execution/queue.ts";
import type { TestResult } from "../execution/results.ts";
import { grantedVariables } from "../execution/sandbox/grants.ts";
import { resourceFinder } from "../record/resources.ts";
import type { Suite } from "../record/suites.ts";
import { configuredVariables } from "../execution/test_variables.ts";
import { isSandboxed, openConfined } from "../runners/confined.ts";
import type { Observation } from "../runners/observation.ts";
import type { RunnerContext } from "../runners/runner.ts";
import { randomSuffix, remove } from "../system/files.ts";
import { sortedPaths } from "../system/paths.ts";
import type { ProjectCopy } from "./copy/project_copy.ts";

/** One run of one test. */
export interface Run {
  readonly result: TestResult;
  /** The sources in which it executed a line. */
  readonly covered: ReadonlyMap<string, FileLines>;
  /** What all tests share, and then its own. Empty unless the runner gave its own. */
  readonly observations: readonly Observation[];
  /** Whether the runner let another test run beside it. */
  readonly hasOverlapped: boolean;
}

/** A runner that has found its tests in a copy of the project. */
export interface CopiedRunner extends AsyncDisposable {
  readonly root: string;
  readonly tests: readonly string[];
  run(tests: readonly string[], seconds?: number): Promise<Map<string, Run>>;
}

export interface RunnerOptions {
  readonly signal: AbortSignal;
  notice?(message: string): void;
  /** The one test that will be run. The suite need not know of it. */
  readonly extraTest?: string | undefined;
}

/** Opens a suite's runner, confined as its settings say. */
export async function openRunnerIn(copy: ProjectCopy, suite: Suite, options: RunnerOptions): Promise<CopiedRunner> {
  const env = variablesIn(copy, suite);
  const { settings, workers } = { ...suite, settings: { ...suite.settings, env } };
  const over = new AbortController();
  const signal = AbortSignal.any([over.signal, options.signal]);
  const scratch = join(copy.folder, "scratch", randomSuffix());
  Deno.mkdirSync(scratch, { recursive: true });
  const isSource = new Set(suite.sources);
  const covered = new Map<string, Map<string, FileLines>>();
  const observed = new Map<string | undefined, Observation[]>();
  const context: RunnerContext = {
    root: copy.root,
    cwd: join(copy.root, settings.cwd),
    settings,
    sources: suite.sources,
    owners: sortedPaths([...suite.owners.keys(), ...options.extraTest ? [options.extraTest] : []]),
    onlyTest: options.extraTest,
    workers,
    scratch,
    // Go's cache goes by content, so the copies share it. In a sandbox each would else compile the standard library.
    cache: join(settings.runner === "go" ? dirname(copy.folder) : copy.folder, "cache", settings.runner ?? "command"),
    reports: join(copy.folder, "reports"),
    signal,
    measured(test, files): void {
      const all = covered.getOrInsert(test, new Map());
      for (const [path, lines] of files) {
        if (isSource.has(path) && lines.covered.length > 0) all.set(path, mergeFileLines(all.get(path), lines));
      }
    },
    observed: (test, observation) => void observed.getOrInsert(test, []).push(observation),
    notice: (message) => options.notice?.(message),
  };
  const inCopy = <T>(work: () => T): T => inOwnLaunchScope({ env }, work);

  await using stack = new AsyncDisposableStack();
  stack.defer(() => (over.abort(), remove(scratch)));
  const runner = await inCopy(() => openConfined(suite.kind, context, copy.surroundings));
  stack.defer(() => (over.abort(), runner.close?.()));

  const run = async (tests: readonly string[], timeoutSeconds = suite.timeoutSeconds): Promise<Map<string, Run>> => {
    const results: TestResult[] = [];
    const running = new Set<string>();
    const overlapped = new Set<string>();
    const onStart = (test: string): void => {
      if (running.add(test).size > 1) { for (const other of running) overlapped.add(other); }
    };
    const onResult = (result: TestResult): void => void (running.delete(result.test), results.push(result));
    const queue = { workers, timeoutSeconds, keepGoing: true, signal, resourcesOf: resourceFinder(settings) };
    if (tests.length > 0) await inCopy(() => runQueue(tests, runner.plan, { ...queue, onStart, onResult }));
    return new Map(results.map((result) => {
      const { test } = result;
      const observations = observed.has(test) ? [...observed.get(undefined) ?? [], ...observed.get(test)!] : [];
      const run = {
        result,
        covered: covered.get(test) ?? new Map(),
        observations,
        hasOverlapped: overlapped.has(test),
      };
      covered.delete(test);
      observed.delete(test);
      return [test, run];
    }));
  };
  const held = stack.move();
  return { root: copy.root, tests: sortedPaths(runner.tests), run, [Symbol.asyncDispose]: () => held.disposeAsync() };
}

/** `test.env`, and what leads the inherited variables to the copy. */
function variablesIn(copy: ProjectCopy, { kind, settings }: Suite): Record<string, string> {
  const inherited = isSandboxed(kind, settings)
    ? grantedVariables(settings.permissions ?? {}, {})
    : Deno.env.toObject();
  const configured = configuredVariables(copy.root, settings);
  return { ...configured, ...copy.variablesOver({ ...inherited, ...configured }) };
}

/** Does work that starts processes of its own, confined as the suite's runner is. Its context lasts until disposal. */
export async function confinedIn<T>(
  copy: ProjectCopy,
  suite: Suite,
  signal: AbortSignal,
  work: (context: RunnerContext) => Promise<T>,
): Promise<AsyncDisposable & { readonly answer: T }> {
  let answer: T | undefined;
  const open: Suite["kind"]["open"] = async (context) => (answer = await work(context), { tests: [], plan: () => [] });
  const runner = await openRunnerIn(copy, { ...suite, kind: { ...suite.kind, open } }, { signal });
  return { answer: answer as T, [Symbol.asyncDispose]: runner[Symbol.asyncDispose] };
}
