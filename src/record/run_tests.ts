import { openGate } from "../check/gate.ts";
import type { Config } from "../config/config.ts";
import { loadConfig } from "../config/load.ts";
import { openProject } from "../impact/project.ts";
import { counted } from "../output/wording.ts";
import { discoverSources, filesOf, type StructureSources } from "../ownership/sources.ts";
import { ParityError } from "../system/errors.ts";
import { type Destination, destinationOf, waitingFor, withoutRepeats } from "./destination.ts";
import { checkPublished } from "./handoff.ts";
import { LiveLog } from "./live_log.ts";
import { MAX_SHARDS, type TestEvent, type TestOptions, type TestRun } from "./options.ts";
import type { RecordedRun } from "./recorded_run.ts";
import { settledTests } from "./settled.ts";
import { fingerprintsOf, type Suite, suitesOf } from "./suites.ts";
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
  const { onWarning } = options;

  // Whatever can be refused is refused before a test runs or a file is written.
  refuseConflicts(options);
  const config = loadConfig(options);
  await openGate(config, options);
  const discovered = discoverSources(config, options);
  const suites = await suitesOf(config, options, discovered);
  const destination = destinationOf(config, options);
  if (suites.length === 0 && !options.paths?.length) return onWarning(NO_TESTS), { passed: true, results: [] };

  using _workspace = await openWorkspace(config.root, waitingFor(options));
  using log = new LiveLog(config.root);
  const onEvent = (event: TestEvent): void => (log.add(event), options.onEvent?.(event));
  const run = await runAndCheck(config, discovered, suites, destination, { ...options, onEvent });
  log.add({ type: "verdict", passed: run.passed });
  return run;
}

async function runAndCheck(
  config: Config,
  before: readonly StructureSources[],
  suites: readonly Suite[],
  { published, target }: Destination,
  options: TestOptions,
): Promise<TestRun> {
  const { onWarning = () => {} } = options;
  using project = openProject(config, { files: filesOf(before), output: published, onWarning });
  const publication = { target, fingerprints: await fingerprintsOf(project, suites, options.signal) };
  const settled = options.affected && !options.verify && !options.shard && settledTests(project, publication);
  const { tests, unmeasured, discovered, ...run }: RecordedRun = settled
    ? { passed: true, results: [], skipped: settled, tests: settled.tests, unmeasured: [], discovered: before }
    : await (await import("./recorded_run.ts")).recordRun(project, suites, publication, options);
  if (settled) {
    for (const event of [{ type: "plan", tests: [], workers: 1 }, { type: "end" }] as const) options.onEvent?.(event);
  }
  if (tests.length === 0) return onWarning(NO_TESTS), run;
  if (!run.passed) return run;
  if (options.shard) return { ...run, published };

  if (unmeasured.length > 0) {
    const count = counted(unmeasured.length, "test");
    onWarning(`${count} never ran, so only these tests' sources are judged, and no global minimum.`);
  }
  if (options.check === false) return { ...run, published };
  const onlyOwnedBy = unmeasured.length > 0 ? new Set(run.results.map(({ test }) => test)) : undefined;
  const check = await checkPublished(config, target, { ...options, discovered }, onlyOwnedBy);
  return { ...run, passed: check.passed, published, check };
}

function refuseConflicts(
  { paths, updateBaseline, check, affected, verify, resume, shard, timings }: TestOptions,
): void {
  if (updateBaseline && (paths?.length || check === false || shard)) {
    throw new ParityError("Cannot update the baseline without checking a run of all tests");
  }
  if (paths?.length && (affected || verify || resume || shard)) {
    throw new ParityError("Cannot name tests beside --affected, --verify, --resume or --shard, which choose their own");
  }
  if (verify && resume) throw new ParityError("Cannot resume a run that verifies selection: it runs every test");
  if (timings !== undefined && !shard) throw new ParityError("Cannot use timings without --shard");
  const { index = 1, count = 1 } = shard ?? {};
  if (![index, count].every(Number.isInteger) || index < 1 || index > count || count > MAX_SHARDS) {
    throw new ParityError(
      `Cannot run shard ${index}/${count}: shards count from 1, and there are at most ${MAX_SHARDS}`,
    );
  }
}
