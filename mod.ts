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
import type {
  ApplyOptions,
  ExposureOptions,
  RunOptions as TaskRunOptions,
  TaskOptions,
} from "./src/generate/options.ts";
import type { Task } from "./src/generate/task_types.ts";
import type { History, HistoryOptions } from "./src/impact/history.ts";
import type { Ingested, IngestOptions } from "./src/impact/ingest.ts";
import type { Who, WhoOptions } from "./src/impact/who.ts";
import type { ReportOptions, WrittenReport } from "./src/portal/report.ts";
import type { Portal, PortalOptions } from "./src/portal/serve.ts";
import type { Affected, AffectedOptions } from "./src/record/affected.ts";
import type { MergeOptions } from "./src/record/merge.ts";
import type { TestOptions, TestRun } from "./src/record/options.ts";
import type { InitOptions, InitResult } from "./src/setup/init.ts";
import type { RunOptions } from "./src/suite/options.ts";
import type { Discovered } from "./src/suite/run.ts";
import type { CaseRun } from "./src/suite/session.ts";
import type { ParityError } from "./src/system/errors.ts";
import type { VetOptions } from "./src/vet/options.ts";
import type { VetRun } from "./src/vet/results.ts";

export type { CaseRun, CheckOptions, CheckReport, Discovered, ExportOptions, InitOptions, InitResult, RunOptions };
export type { Affected, AffectedOptions, History, HistoryOptions, Ingested, IngestOptions, Who, WhoOptions };
export type {
  ApplyOptions,
  ExposureOptions,
  MergeOptions,
  Portal,
  PortalOptions,
  ReportOptions,
  TaskOptions,
  TaskRunOptions,
};
export type { TestOptions, TestRun, VetOptions, WrittenReport };
export type { GlobalReport, RuleReport, SourceReport, StructureReport } from "./src/check/report.ts";
export type { CoveringTest, Parameter, Rule, RuleResult, SourceFacts } from "./src/check/rule.ts";
export type { Permissions, SandboxSettings, Workers } from "./src/config/config.ts";
export type { ProjectOptions } from "./src/config/load.ts";
export type { Lines } from "./src/coverage/lines.ts";
export { JsonReporter, JunitReporter } from "./src/execution/reporters/documents.ts";
export { CompositeReporter, NullReporter, TestReporter } from "./src/execution/reporters/plumbing.ts";
export type * from "./src/execution/reporters/reporter.ts";
export * from "./src/execution/reporters/text.ts";
export type { CaseResult, Outcome, TestResult } from "./src/execution/results.ts";
export type * from "./src/generate/task_types.ts";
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
export type { Order } from "./src/suite/order.ts";
export type { TagFilter } from "./src/suite/selection.ts";
export { effectiveTags, isSkipped } from "./src/suite/tags.ts";
export { ParityError } from "./src/system/errors.ts";
export type { Candidate, VetEvent } from "./src/vet/options.ts";
export type * from "./src/vet/results.ts";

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

/** Judges whether tests would catch a fault, in a copy of the project. A rejected test is a result with `passed: false`. */
export async function vet(options?: VetOptions): Promise<VetRun> {
  return (await load<typeof import("./src/vet/vet.ts")>("vet/vet")).vet(options);
}

/** Has a model write tests for what the owners miss, and keeps those that are proven in a sandbox. */
export async function generate(options?: TaskOptions & TaskRunOptions): Promise<Task> {
  return (await load<typeof import("./src/generate/generate.ts")>("generate/generate")).generate(options);
}

/** Writes, commits or comments on the tests that a finished task kept. It runs no test and no model. */
export async function applyTask(options: ApplyOptions): Promise<Task> {
  return (await load<typeof import("./src/generate/generate.ts")>("generate/generate")).applyTask(options);
}

/** Writes one HTML file that needs no server and no network. It holds the text of every source that is judged. */
export async function writeReport(options?: ReportOptions): Promise<WrittenReport> {
  return (await load<typeof import("./src/portal/report.ts")>("portal/report")).writeReport(options);
}

/** Serves the live page, read-only, on loopback. */
export async function startPortal(options?: PortalOptions): Promise<Portal> {
  return (await load<typeof import("./src/portal/serve.ts")>("portal/serve")).startPortal(options);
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
