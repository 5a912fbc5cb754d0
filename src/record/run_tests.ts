import { resolve } from "node:path";
import { openGate } from "../check/gate.ts";
import type { Config } from "../config/config.ts";
import { loadConfig } from "../config/load.ts";
import { ReportSetWriter } from "../coverage/report_set_writer.ts";
import { isFailure, type TestResult } from "../execution/results.ts";
import { counted } from "../output/wording.ts";
import { discoverSources, filesOf } from "../ownership/sources.ts";
import { codeAroundTests } from "../ownership/support_files.ts";
import { ParityError } from "../system/errors.ts";
import { comparePaths, sortedPaths } from "../system/paths.ts";
import { checkPublished } from "./handoff.ts";
import { type OpenSuite, openSuite, type Recording } from "./open_suite.ts";
import type { TestOptions, TestRun } from "./options.ts";
import { keepFreshReports, namedTests } from "./rerun.ts";
import { guardReportFolder, openStaging } from "./staging.ts";
import { type Suite, suitesOf } from "./suites.ts";
import { openWorkspace } from "./workspace.ts";

const NO_TESTS = "No expected tests discovered from the configured structures.";

/**
 * Runs the tests, publishes the lines that each one executed as a report set, and checks that set.
 *
 * A failed test or check is a result with `passed: false`; after a failed test the previous set stays as it was. A bad
 * config, an unsafe path or a missing framework is a {@linkcode ParityError}.
 */
export async function runTests(given: TestOptions = {}): Promise<TestRun> {
  const options = { ...given, onWarning: withoutRepeats(given.onWarning) };
  const { signal, onEvent, onWarning } = options;
  if (options.updateBaseline && (options.paths?.length || options.check === false)) {
    throw new ParityError("Cannot update the baseline without checking a run of all tests");
  }

  // Whatever can be refused is refused before a test runs or a file is written.
  const config = loadConfig(options);
  const { root } = config;
  await openGate(config, options);
  const suites = await suitesOf(config, options);
  const published = options.output || config.reports;
  const target = guardReportFolder(root, published);
  if (suites.length === 0 && !options.paths?.length) return onWarning(NO_TESTS), { passed: true, results: [] };

  if (!options.output && !config.coverageCandidates.some((path) => resolve(root, path) === target)) {
    onWarning(`"parity check" will not read these reports, because coverage_xml in ${config.file} lacks ${published}.`);
  }

  const onWait = (): void => onEvent?.({ type: "notice", message: "Waiting for another run of parity test to end." });
  using _workspace = await openWorkspace(root, { signal, onWait });
  using staging = await openStaging(target, { signal, onWait });
  const writer = new ReportSetWriter(staging.folder, root);
  const { results, tests } = await record(config, suites, { root, target, writer, options });
  if (tests.length === 0) return onWarning(NO_TESTS), { passed: true, results };
  if (results.some(isFailure)) return { passed: false, results };

  // The set must know every file of the structures, even those that tests generated or that no runner took.
  writer.expect({ sources: filesOf(discoverSources(config)), tests: [] });
  writer.finish();
  signal?.throwIfAborted();
  staging.publish();

  const unmeasured = tests.filter((test) => !writer.hasReport(test));
  if (unmeasured.length > 0) {
    onWarning(
      `${
        counted(unmeasured.length, "test")
      } never ran, so only these tests' sources are judged, and no global minimum.`,
    );
  }
  if (options.check === false) return { passed: true, results, published };
  const onlyOwnedBy = unmeasured.length > 0 ? new Set(results.map(({ test }) => test)) : undefined;
  const check = await checkPublished(config, target, options, onlyOwnedBy);
  return { passed: check.passed, results, published, check };
}

/** Runs the suites one after another, since their tests may share a database. */
async function record(
  config: Config,
  suites: readonly Suite[],
  recording: Recording,
): Promise<{ results: TestResult[]; tests: string[] }> {
  const { paths = [], keepGoing, onEvent } = recording.options;
  await using stack = new AsyncDisposableStack();
  const opened: OpenSuite[] = [];
  for (const suite of suites) opened.push(stack.use(await openSuite(suite, recording)));
  const tests = sortedPaths(opened.flatMap((suite) => suite.tests));

  const support = recording.writer.expectSupport(codeAroundTests(config, tests));

  let selected = new Set(tests);
  if (paths.length > 0) {
    const named = namedTests(recording.root, paths, tests);
    selected = new Set([...named, ...keepFreshReports(recording, named, support)]);
  }
  const shares = opened.map((suite) => suite.tests.filter((test) => selected.has(test)));

  const results: TestResult[] = [];
  onEvent?.({ type: "plan", tests: shares.flat() });
  try {
    for (const [index, suite] of opened.entries()) {
      if (keepGoing || !results.some(isFailure)) {
        for (const result of await suite.run(shares[index]!)) results.push(result);
      }
    }
    if (!results.some(isFailure)) { for (const suite of opened) await suite.measureUnloaded(); }
  } finally {
    onEvent?.({ type: "end" });
  }
  return { results: results.sort((left, right) => comparePaths(left.test, right.test)), tests };
}

/** The run and its check read the same config, and would each warn of the same things. */
function withoutRepeats(onWarning: TestOptions["onWarning"]): (message: string) => void {
  const seen = new Set<string>();
  return (message) => {
    if (!seen.has(message)) onWarning?.(message);
    seen.add(message);
  };
}
