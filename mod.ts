/**
 * Parity knows which test executes which line. This library offers the jobs of its command line: they return values and
 * emit events, and never print or exit.
 *
 * ```ts ignore
 * import { runTests } from "./mod.ts";
 *
 * const { passed, check } = await runTests({ config: "parity.yaml", workers: "cpus" });
 * const failing = check?.structures.flatMap(({ sources }) => sources.filter((source) => !source.passed));
 * ```
 *
 * @module
 */
import type { ExportOptions } from "./src/check/export.ts";
import type { CheckOptions } from "./src/check/gate.ts";
import type { CheckReport } from "./src/check/report.ts";
import type { Reporter, ReportStream } from "./src/execution/reporters/reporter.ts";
import type { History, HistoryOptions } from "./src/impact/history.ts";
import type { Ingested, IngestOptions } from "./src/impact/ingest.ts";
import type { Who, WhoOptions } from "./src/impact/who.ts";
import type { Affected, AffectedOptions } from "./src/record/affected.ts";
import type { MergeOptions } from "./src/record/merge.ts";
import type { TestOptions, TestRun } from "./src/record/options.ts";
import type { InitOptions, InitResult } from "./src/setup/init.ts";
import type { RunOptions } from "./src/suite/options.ts";
import type { Discovered } from "./src/suite/run.ts";
import type { CaseRun } from "./src/suite/session.ts";
import type { ParityError } from "./src/system/errors.ts";

export type { CaseRun, CheckOptions, CheckReport, Discovered, ExportOptions, InitOptions, InitResult, RunOptions };
export type { Affected, AffectedOptions, History, HistoryOptions, Ingested, IngestOptions, Who, WhoOptions };
export type { MergeOptions, TestOptions, TestRun };
export type { GlobalReport, RuleReport, SourceReport, StructureReport } from "./src/check/report.ts";
export type { CoveringTest, Parameter, Rule, RuleResult, SourceFacts } from "./src/check/rule.ts";
export type { Permissions, Workers } from "./src/config/config.ts";
export type { ProjectOptions } from "./src/config/load.ts";
export type { Lines } from "./src/coverage/lines.ts";
export { JsonReporter, JunitReporter } from "./src/execution/reporters/documents.ts";
export { CompositeReporter, NullReporter, TestReporter } from "./src/execution/reporters/plumbing.ts";
export type * from "./src/execution/reporters/reporter.ts";
export * from "./src/execution/reporters/text.ts";
export type { CaseResult, Outcome, TestResult } from "./src/execution/results.ts";
export type { Origin } from "./src/impact/who.ts";
export type { Shard, Skipped, TestEvent } from "./src/record/options.ts";
export type { Observation, Trace } from "./src/runners/observation.ts";
export type { RunHistory, TestHistory } from "./src/store/history.ts";
export type { InputKind } from "./src/store/inputs.ts";
export type { RunPayload } from "./src/store/payload.ts";
export type { Status } from "./src/store/run.ts";
export * from "./src/suite/api.ts";
export type * from "./src/suite/api_types.ts";
export type { BrokenFile } from "./src/suite/discovery.ts";
export { configure } from "./src/suite/options.ts";
export { effectiveTags, isSkipped } from "./src/suite/tags.ts";
export { ParityError } from "./src/system/errors.ts";

/**
 * Test files import this module. Deno would resolve, download and lock all that a spelled-out import leads to, even a
 * dynamic one, in each of their workers.
 */
function load<Module>(path: string): Promise<Module> {
  return import(new URL(`./src/${path}.ts`, import.meta.url).href);
}

/**
 * Applies the rules of `parity.yaml` to coverage that already exists.
 *
 * A broken rule is a report with `passed: false`. A bad config, or coverage that is missing, unreadable or stale, is a
 * {@linkcode ParityError}.
 */
export async function check(options?: CheckOptions): Promise<CheckReport> {
  return (await load<typeof import("./src/check/check.ts")>("check/check")).check(options);
}

/** The coverage that `check` would read, merged over all tests, as the text of a standard report. */
export async function exportCoverage(options: ExportOptions): Promise<string> {
  return (await load<typeof import("./src/check/export.ts")>("check/export")).exportCoverage(options);
}

/**
 * Runs the tests, publishes the lines that each one executed as a report set, and checks that set.
 *
 * A failed test or check is a result with `passed: false`. A bad config, an unsafe path or a missing framework is a
 * {@linkcode ParityError}.
 */
export async function runTests(options?: TestOptions): Promise<TestRun> {
  return (await load<typeof import("./src/record/run_tests.ts")>("record/run_tests")).runTests(options);
}

/** Runs the affected tests now and after every save, until the signal aborts. An error that a save can mend is yielded. */
export async function* watchTests(options?: TestOptions): AsyncGenerator<TestRun | ParityError> {
  yield* (await load<typeof import("./src/record/watch.ts")>("record/watch")).watchTests(options);
}

/** Joins the shards of one run into the report set of a single run, ingests their evidence, and checks that set. */
export async function merge(options: MergeOptions): Promise<TestRun> {
  return (await load<typeof import("./src/record/merge.ts")>("record/merge")).merge(options);
}

/** Names the tests that a change can break, and why. It runs none. */
export async function affected(options?: AffectedOptions): Promise<Affected> {
  return (await load<typeof import("./src/record/affected.ts")>("record/affected")).affected(options);
}

/** Names the tests that depend on a file, or that executed one of its lines. */
export async function who(options: WhoOptions): Promise<Who> {
  return (await load<typeof import("./src/impact/who.ts")>("impact/who")).who(options);
}

/** Gives each test's failure rate, timing and flakiness, and the latest runs. */
export async function history(options?: HistoryOptions): Promise<History> {
  return (await load<typeof import("./src/impact/history.ts")>("impact/history")).history(options);
}

/** Adds another tool's run to the store, in one transaction. A bad payload is a {@linkcode ParityError}. */
export async function ingest(options: IngestOptions): Promise<Ingested> {
  return (await load<typeof import("./src/impact/ingest.ts")>("impact/ingest")).ingest(options);
}

/** Writes a `parity.yaml` that fits the project's packages, unless there is one. */
export async function init(options?: InitOptions): Promise<InitResult> {
  return (await load<typeof import("./src/setup/init.ts")>("setup/init")).init(options);
}

/**
 * Runs the cases that test files declare with {@linkcode test}, each in a worker process.
 *
 * A failed case is a result with `passed: false`. A bad option, or a selection that matches nothing, is a
 * {@linkcode ParityError}.
 */
export async function run(options?: RunOptions): Promise<CaseRun> {
  return (await load<typeof import("./src/suite/run.ts")>("suite/run")).run(options);
}

/** Loads the test files in workers, and gives the record of each case that `run` would take. It runs none. */
export async function discover(options?: RunOptions): Promise<Discovered> {
  return (await load<typeof import("./src/suite/run.ts")>("suite/run")).discover(options);
}

/** Makes the reporter that values of `--reporter` name. Several give a composite. */
export async function buildReporter(values: string | readonly string[], stream: ReportStream): Promise<Reporter> {
  type Module = typeof import("./src/execution/reporters/reporters.ts");
  return (await load<Module>("execution/reporters/reporters")).buildReporter(values, stream);
}
