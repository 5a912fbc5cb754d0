// @ts-check
// usage: node main.mjs JEST_PROGRAM ARGUMENTS...
/** @import { GlobalConfig, Test, TestWatcher } from "./types.ts" */
import { createRequire } from "node:module";
import process from "node:process";
import { isStopping, noteThresholds, onStop } from "../../javascript/hooks/channel.mjs";
import { adjacent, select } from "../../javascript/hooks/schedule.mjs";
import { takeOverCoverage } from "./coverage.mjs";
import { noteConfigs, traceTests } from "./tracing.mjs";

/** @type {(test: Test) => string} */
const pathOf = ({ path }) => path;

process.argv.splice(1, 1);
process.env.NODE_ENV ??= "test";
const program = /** @type {string} */ (process.argv[1]);
// Each package is found from the one that depends on it, as pnpm requires.
const fromJest = createRequire(program);
const fromCore = createRequire(fromJest.resolve("@jest/core"));
traceTests(createRequire(fromCore.resolve("jest-runner")).resolve("@jest/transform"));

/** @type {(config: GlobalConfig) => Promise<void>} Holds the run where the user's sequencer has ordered the tests. */
const takeOver = async (config) => {
  // Tests that run in this process would see Parity's options, which start here, and some parse them.
  process.argv.splice(process.argv.lastIndexOf("--coverage"));
  noteThresholds("Jest's coverageThreshold", config.coverageThreshold);
  const { CoverageReporter } = fromCore("@jest/reporters");
  takeOverCoverage(createRequire(fromCore.resolve("@jest/reporters")), CoverageReporter);
  const { prototype } = await fromCore("jest-util").requireOrImportModule(config.testSequencer);
  const sort = prototype.sort;
  prototype.sort = async function (/** @type {Test[]} */ tests) {
    if (config.globalTeardown || tests.some(({ context }) => context.config.globalTeardown)) interruptOnStop();
    const contexts = new Set(tests.map(({ context }) => context));
    noteConfigs(config, contexts);
    const sorted = adjacent(await sort.call(this, tests), pathOf);
    const selected = new Set(await select(sorted, pathOf));
    if (selected.size === 0) {
      await new CoverageReporter(config, {}).onRunComplete(contexts);
      process.exit(0);
    }
    // Parity's order gives way only to the user's own sequencer.
    return /[/\\]@jest[/\\]test-sequencer[/\\]/.test(config.testSequencer)
      ? [...selected]
      : sorted.filter((test) => selected.has(test));
  };
};

/** @type {() => void} Ends the run as a key press does in watch mode, after which Jest runs the global teardown. */
const interruptOnStop = () => {
  /** @type {TestWatcher | undefined} */
  let watcher;
  fromCore("jest-watcher").TestWatcher.prototype.isInterrupted = /** @this {TestWatcher} */ function () {
    watcher = this;
    return isStopping() || this.state.interrupted;
  };
  onStop(() => watcher?.setState({ interrupted: true }));
};

// The search for tests, made once for each project, is the first step that shows the resolved config.
const search = fromJest("@jest/core").SearchSource.prototype;
const getTestPaths = search.getTestPaths;
/** @type {Promise<void> | undefined} */
let takenOver;
search.getTestPaths = async function (/** @type {GlobalConfig} */ config, /** @type {unknown[]} */ ...rest) {
  await (takenOver ??= takeOver(config));
  return await getTestPaths.call(this, config, ...rest);
};

fromJest("jest-cli").run();
