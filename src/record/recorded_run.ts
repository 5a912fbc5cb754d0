import { ReportSetWriter } from "../coverage/report_set_writer.ts";
import { isFailure } from "../execution/results.ts";
import type { Project } from "../impact/project.ts";
import { discoverSources, type StructureSources } from "../ownership/sources.ts";
import { UnblamedFailure } from "../runners/failures.ts";
import { prune } from "../store/prune.ts";
import { fingerprintOf } from "../system/hashes.ts";
import { comparePaths } from "../system/paths.ts";
import { publish, waitingFor } from "./destination.ts";
import { Journal } from "./journal.ts";
import { OpenSuite } from "./open_suite.ts";
import type { Shard, TestOptions, TestRun } from "./options.ts";
import { type Plan, planRun } from "./plan.ts";
import { record, type Recorded } from "./record.ts";
import { forgetUnfinished, markFinished } from "./resume.ts";
import { markSettled, type Publication } from "./settled.ts";
import { settingsOfShards, type ShardFile, writeShardFile } from "./shard_file.ts";
import { splitTests } from "./split.ts";
import { openStaging } from "./staging.ts";
import { SuiteRun } from "./suite_run.ts";
import type { Suite } from "./suites.ts";

/** A run, short of its check. */
export interface RecordedRun extends Pick<TestRun, "passed" | "results" | "skipped" | "missed"> {
  readonly tests: readonly string[];
  /** The tests of which the published set has no report. */
  readonly unmeasured: readonly string[];
  /** The sources as they were at publication. */
  readonly discovered: readonly StructureSources[] | undefined;
}

/** Plans, runs and ingests the tests, and publishes their report set if they passed. */
export async function recordRun(
  project: Project,
  suites: readonly Suite[],
  publication: Publication,
  options: TestOptions,
): Promise<RecordedRun> {
  const { config, store } = project;
  const { root } = config;
  const { target, fingerprints } = publication;
  using staging = await openStaging(target, waitingFor(options));
  const writer = new ReportSetWriter(staging.folder, root, target);
  await using journal = new Journal(project, fingerprints, { keepsParts: !!options.shard });
  const recording = { root, target, writer, journal, options };

  await using runners = new AsyncDisposableStack();
  const opened = suites.map((suite, index) =>
    runners.use(new OpenSuite(suite, fingerprints[index]!, recording, options))
  );
  const runs = opened.map((suite) => new SuiteRun(suite, recording));
  const plan = await store.recovering(() => planRun(project, opened, recording));
  const forgetPasses = (): Promise<void> => journal.flush().then(() => forgetUnfinished(store));
  const recorded = await record(project, runs, plan, recording).catch(async (error) => {
    if (error instanceof UnblamedFailure) await forgetPasses();
    throw error;
  });
  const unblamed = runs.find((run) => run.unblamed)?.unblamed;
  if (unblamed) {
    await forgetPasses();
    options.onEvent?.({ type: "notice", message: `${unblamed.message} too, so no pass of this run is kept.` });
  }
  await Promise.all([runners.disposeAsync(), journal.flush()]);

  const { tests, skippable } = plan;
  const results = runs.flatMap((run) => run.results).sort((left, right) => comparePaths(left.test, right.test));
  const failures = results.filter(isFailure).map(({ test }) => test);
  const run = {
    passed: !runs.some(({ hasFailed }) => hasFailed),
    results,
    ...recorded.skipped && { skipped: recorded.skipped },
    ...options.verify && { missed: failures.filter((test) => skippable.has(test)) },
    tests,
    unmeasured: tests.filter((test) => !writer.hasReport(test)),
  };
  // Tests may have generated sources.
  const discovered = run.passed && tests.length > 0 ? discoverSources(config) : undefined;
  if (discovered) {
    if (options.shard) {
      writeShardFile(staging.folder, shardOf(options.shard, project, { runs, plan, recorded, journal, options }));
    }
    publish(discovered, writer, staging, options.signal);
    markFinished(store);
    const isWhole = !options.shard && !options.paths?.length && !options.resume;
    // A test that copies the environment may be owed because of a variable that nobody watches yet.
    const isOpen = plan.carrying?.carriers.values().some(({ pending }) =>
      pending.some(({ evidence }) => evidence.is("copies-environment"))
    );
    if (isWhole && journal.isRepeatable && !isOpen) markSettled(project, publication, tests);
  }
  prune(store);
  return { ...run, discovered };
}

interface Outcome {
  readonly runs: readonly SuiteRun[];
  readonly plan: Plan;
  readonly recorded: Recorded;
  readonly journal: Journal;
  readonly options: TestOptions;
}

function shardOf(shard: Shard, { outlines }: Project, { runs, plan, recorded, journal, options }: Outcome): ShardFile {
  return {
    ...shard,
    split: fingerprintOf(splitTests(plan.tests, shard.count, options.timings)),
    settings: settingsOfShards(runs.map(({ open }) => open.suite)),
    suites: runs.map(({ open: { fingerprint, tests }, lines }, index) => ({
      fingerprint,
      tests,
      lines: [...lines!].map(([test, files]) => [test, files ? [...files] : null]),
      unloaded: [...recorded.unloaded[index]!],
    })),
    // The store that takes these in may lack outlines that this one already had.
    runs: journal.parts!.map((run, index) => ({
      ...run,
      seen: { ...run.seen!, outlines: index ? [] : outlines.used },
    })),
  };
}
