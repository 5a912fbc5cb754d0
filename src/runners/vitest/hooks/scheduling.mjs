// @ts-check
/** @import { Config, Specification, Vitest } from "./types.ts" */
import process from "node:process";
import { askForSelection, noteThresholds, onStop, WORKERS } from "../../javascript/hooks/channel.mjs";
import { adjacent, byFile, select } from "../../javascript/hooks/schedule.mjs";
import { takeOverCoverage } from "./coverage.mjs";
import { watchWorkers } from "./crashes.mjs";
import { foundTests, projectsOf, sendShared } from "./tracing.mjs";

/** @type {(specification: Specification) => string} */
const pathOf = ({ moduleId }) => moduleId;

/** @type {Set<string>} The files that run, as opposed to those that are only type-checked. */
export const executedFiles = new Set();
/** @type {Set<string>} */
export const checkedFiles = new Set();

/** @type {(all: Specification[]) => Specification[]} Types are checked last, which no file's clock should wait for. */
const withoutExtraTypeChecks = (all) => {
  for (const { pool, moduleId } of all) (pool === "typescript" ? checkedFiles : executedFiles).add(moduleId);
  return all.filter(({ pool, moduleId }) => pool !== "typescript" || !executedFiles.has(moduleId));
};

/** @type {(vitest: Vitest) => void} Holds the run between finding the tests and starting them. */
export const takeOverScheduling = (vitest) => {
  const runFiles = vitest.runFiles.bind(vitest);
  const { config } = vitest;
  const Sequencer = config.sequence.sequencer;
  config.sequence.sequencer = class extends Sequencer {
    /** @override @param {Specification[]} specifications */
    async sort(specifications) {
      sendShared(vitest);
      // They come in Parity's order, which gives way only to the user's own sequencer or to shuffling.
      return Sequencer.name === "BaseSequencer" ? specifications : adjacent(await super.sort(specifications), pathOf);
    }
  };

  vitest.runFiles = async (specifications, allTestsRun) => {
    limitWorkers(vitest);
    noteThresholds("Vitest's coverage.thresholds", config.coverage.thresholds);
    const reason = obstacleOf(vitest, specifications);
    if (reason) await askForSelection({ type: "obstacle", reason });
    // Vitest 4 would shard after the selection.
    if (config.shard && vitest.version.startsWith("4.")) {
      specifications = await new Sequencer(vitest).shard(specifications);
      config.shard = undefined;
    }
    const projects = projectsOf(vitest);
    for (const project of projects) {
      // Without isolation, a module's top level counts only for the first file that loads it.
      project.config.isolate = true;
      project.config.bail = 0;
      // Vitest 4 only logs a failed teardown.
      const teardown = project._teardownGlobalSetup.bind(project);
      project._teardownGlobalSetup = () => teardown().catch((error) => (process.exitCode = 1, Promise.reject(error)));
    }
    if (projects.some((project) => project.config.globalSetup.length > 0)) onStop(() => cancel(vitest));
    takeOverCoverage(vitest);
    await watchWorkers();
    const selected = new Set((await select(withoutExtraTypeChecks(specifications), pathOf)).map(pathOf));
    if (selected.size === 0) {
      await vitest.coverageProvider?.generateCoverage({ allTestsRun });
      process.exit(0);
    }
    foundTests();
    const runs = byFile(specifications, pathOf);
    return await runFiles([...selected].flatMap((path) => runs.get(path) ?? []), allTestsRun);
  };
};

/** @type {(vitest: Vitest) => void} The first request lets the workers finish, and the second ends them. */
const cancel = (vitest) => {
  vitest.cancelCurrentRun("keyboard-input");
  vitest.cancelCurrentRun("keyboard-input");
};

/** @type {(vitest: Vitest) => void} A lower limit in the user's config stays: their tests may share a database. */
const limitWorkers = ({ config, projects }) => {
  const configs = [config, ...projects.map((project) => project.config)];
  const isLimited = configs.some(({ providedOptions, maxWorkers, fileParallelism }) =>
    fileParallelism === false || (providedOptions ? providedOptions.maxWorkers : maxWorkers)
  );
  for (const own of configs) {
    own.maxWorkers = isLimited ? Math.min(own.maxWorkers ?? config.maxWorkers ?? WORKERS, WORKERS) : WORKERS;
  }
};

/** @type {(config: Config) => string} Vitest runs one group of projects after another. */
const groupOf = ({ sequence, maxWorkers }) => `${sequence.groupOrder ?? 0} ${maxWorkers}`;

/** @type {(vitest: Vitest, specifications: Specification[]) => string | undefined} */
const obstacleOf = ({ config, coverageProvider: provider }, specifications) => {
  if (config.coverage.customProviderModule || !["v8", "istanbul"].includes(provider?.name ?? "")) {
    return "Vitest has a custom coverage provider";
  }
  if (specifications.some(({ project }) => project.config.browser?.enabled)) return "Vitest runs in a browser";
  // The wait between two groups would count towards the file's timeout.
  for (const runs of byFile(specifications, pathOf).values()) {
    if (new Set(runs.map(({ project }) => groupOf(project.config))).size > 1) {
      return "Vitest runs a test file in several groups of projects";
    }
  }
  return undefined;
};
