// Holds a built-in runner to what its framework reports by itself.
import assert from "node:assert/strict";
import { join } from "node:path";
import { onlyTests, processPerFile, recordedByTest, runBaseline } from "../../scripts/bench/baseline.ts";
import { loadConfig } from "../../src/config/load.ts";
import { countLines } from "../../src/coverage/lines.ts";
import { readReportSet } from "../../src/coverage/report_set.ts";
import { runTests } from "../../src/record/run_tests.ts";
import { REPOSITORY } from "../project.ts";

/** Where `scripts/install_tools.sh` puts the frameworks. */
export const TOOLS = join(REPOSITORY, ".tools");

/** Runs a project's tests without the check, and keeps the notices. */
export async function record(project, options = {}) {
  const notices = [];
  const onEvent = (event) => event.type === "notice" && notices.push(event.message);
  return { ...await runTests({ config: project.config, check: false, onEvent, ...options }), notices };
}

/** Records the project, and asserts that each test's lines are those of one process per test file. */
export async function assertSameAsProcessPerFile(project, options = {}) {
  const run = await record(project, options);
  assert.ok(run.passed, run.results.map(({ output }) => output).join("\n"));
  const config = loadConfig({ config: project.config });
  const recorded = recordedByTest(config);
  const { byTest } = await processPerFile(config, run.results.map(({ test }) => test));
  assert.deepEqual(recorded, byTest);
  assert.ok(Object.values(byTest).some((files) => Object.keys(files).length > 0), "the oracle measured nothing");
  return { ...run, recorded };
}

/** Asserts that the published set has the sources and line counts of one ordinary coverage run. */
export async function assertSameTotalsAsOrdinaryRun(project) {
  const config = loadConfig({ config: project.config });
  const set = readReportSet(join(config.root, config.reports), config.root);
  const isOnlyTest = onlyTests(config, set.testFiles.values());
  const totals = (files) =>
    Object.fromEntries(
      [...files].filter(([path, file]) => file.executableCount > 0 && !isOnlyTest(path))
        .map(([path, file]) => [path, `${countLines(file.covered)}/${file.executableCount}`]),
    );
  const ordinary = await runBaseline(config, (baseline, context) => baseline.ordinary(context));
  assert.deepEqual(totals(set.files), totals(ordinary.files));
}
