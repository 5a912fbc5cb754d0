import { join } from "node:path";
import type { Measurement } from "../coverage/model.ts";
import type { ReportSetWriter } from "../coverage/report_set_writer.ts";
import { isFailure, type TestResult } from "../execution/results.ts";
import { runQueue } from "../execution/queue.ts";
import { identifierOf } from "../ownership/naming.ts";
import { openConfined } from "../runners/confined.ts";
import { ParityError } from "../system/errors.ts";
import { randomSuffix } from "../system/files.ts";
import { sortedPaths } from "../system/paths.ts";
import { statePaths } from "../system/state.ts";
import type { TestOptions } from "./options.ts";
import type { Suite } from "./suites.ts";

export interface Recording {
  readonly root: string;
  /** The absolute report directory. */
  readonly target: string;
  readonly writer: ReportSetWriter;
  readonly options: TestOptions;
}

/** A suite whose runner has found its tests. */
export interface OpenSuite extends AsyncDisposable {
  readonly tests: readonly string[];
  /** Runs some of the tests and records their lines. */
  run(tests: readonly string[]): Promise<TestResult[]>;
  /** Records the sources that no test loaded. */
  measureUnloaded(): Promise<void>;
}

export async function openSuite(suite: Suite, { root, target, writer, options }: Recording): Promise<OpenSuite> {
  const { settings, kind, sources, owners, workers, timeoutSeconds } = suite;
  const { onEvent, keepGoing = false } = options;
  const isBuiltIn = settings.runner !== undefined;
  const scratch = join(statePaths(root).scratch, randomSuffix());
  Deno.mkdirSync(scratch, { recursive: true });
  const over = new AbortController();
  const signal = AbortSignal.any([over.signal, ...options.signal ? [options.signal] : []]);

  let coversAnything = false;
  // A source that holds tests, as Rust's inline tests and doctests do, is still a source.
  const isSource = new Set(sources);
  const withoutTests = (files: Measurement): Measurement =>
    new Map([...files].filter(([path]) => isSource.has(path) || !writer.isTest(path)));
  const measured = (test: string, files: Measurement): void => {
    let reported = files;
    if (isBuiltIn) {
      const listed = withoutTests(files);
      writer.addSources(listed);
      reported = new Map([...listed].filter(([, { covered }]) => covered.length > 0));
    }
    coversAnything ||= reported.size > 0;
    writer.addReport(test, identifierOf(test, owners.get(test) ?? suite.naming), reported);
  };

  await using stack = new AsyncDisposableStack();
  stack.defer(() => over.abort());
  const runner = await openConfined(kind, {
    root,
    cwd: join(root, settings.cwd),
    settings,
    sources,
    owners: sortedPaths(owners.keys()),
    workers,
    scratch,
    cache: join(statePaths(root).cache, settings.runner ?? "command"),
    reports: target,
    signal,
    measured,
    observed: (test, observation) => options.onObservation?.(test, observation),
    notice: (message) => onEvent?.({ type: "notice", message }),
  });
  stack.defer(() => (over.abort(), runner.close?.()));
  const tests = sortedPaths(runner.tests);
  if (isBuiltIn && tests.length === 0) {
    const hint = "Check test.cwd, test.args and the framework's own config.";
    throw new ParityError(`The ${settings.runner} runner found no test in ${join(root, settings.cwd)}`, { hint });
  }
  writer.expect({ sources, tests });

  const run = async (selected: readonly string[]): Promise<TestResult[]> => {
    const results: TestResult[] = [];
    if (selected.length === 0) return results;
    await runQueue(selected, runner.plan, {
      workers,
      timeoutSeconds,
      keepGoing,
      signal,
      onStart: (test) => onEvent?.({ type: "start", test }),
      onResult: (result) => (results.push(result), onEvent?.({ type: "result", result })),
    });
    if (results.some(isFailure)) return results;
    if (!coversAnything && selected.length === tests.length) {
      throw new ParityError("The tests passed, but no line of any source was measured", {
        hint: kind.emptyCoverageHint,
      });
    }
    // A test that is skipped, or that touches no source, still has its report.
    for (const test of selected) if (!writer.hasReport(test)) measured(test, new Map());
    return results;
  };
  const measureUnloaded = async (): Promise<void> => {
    writer.addSources(withoutTests(await runner.measureUnloaded?.(new Set(writer.measured.keys())) ?? new Map()));
  };
  const held = stack.move();
  return { tests, run, measureUnloaded, [Symbol.asyncDispose]: () => held.disposeAsync() };
}
