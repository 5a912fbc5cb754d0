// @ts-check
// Tells a test's calls from Jest's own. A process runs many test files, each with a trace of its own.
/** @import { Caller, Kind, Policy } from "../../javascript/tracer/types.ts" */
const { Log } = require("../../javascript/tracer/log.cjs");
const { isBuildInput, packages, whileLoading } = require("../../javascript/tracer/tracer.cjs");

const SEARCHES = ["jest-(haste-map|resolve|message-util)", "@jest/reporters"];
const BUILDS = ["@jest/transform", "babel-jest", "jest-config"];
const JEST = packages(...SEARCHES, ...BUILDS, "jest(-(cli|circus|runner|runtime|util))?", "@jest/(?!expect)[^/]+");
/** A test may use these too. */
const HELPERS = packages("jest-worker", "fdir", "graceful-fs", "import-local", "yargs(-parser)?", "y18n", "escalade");
const [SEARCHING, BUILDING, RUNTIME] = [packages(...SEARCHES), packages(...BUILDS), packages("jest-runtime")];

const state = {
  /** What the process loads for itself. It does so once, yet for every test that it runs. */
  tooling: new Log(),
  /** @type {{ log: Log, isMeasuring: boolean } | undefined} */
  test: undefined,
  /** How many calls to a transformer are under way. */
  transforms: 0,
  /** From then on, nothing happens between tests but reporting. */
  hasSetUp: false,
};

/** @type {(kind: Kind | undefined, name: string) => void} */
const keepForAll = (kind, name) => {
  if (kind) { for (const log of [state.tooling, state.test?.log]) log?.add(kind, name); }
};

/** @type {Policy} */
const policy = {
  knows: (kind, name) => (state.test && state.transforms === 0 ? state.test.log : state.tooling).has(kind, name),
  hear(kind, name, { via, project, isLoading }) {
    const { test, tooling } = state;
    if (name.includes("/jest-transform-cache-")) return;
    if (isLoading || kind === "blindSpot") return keepForAll(whileLoading(kind, name, "unmeasured"), name);
    if (!test && state.hasSetUp) return;
    const part = via.find((file) => JEST.test(file)) ?? "";
    const isJest = JEST.test(via.find((file) => !file.includes("/graceful-fs/")) ?? "");

    if (kind === "probe" && name.includes("/__mocks__/") && state.transforms === 0) return test?.log.add(kind, name);
    if (SEARCHING.test(part)) return;
    if (state.transforms > 0 || BUILDING.test(part)) {
      if ((project !== undefined && !part) || isBuildInput(kind, name)) keepForAll(kind, name);
    } else if (isJest) {
      if (kind === "file" && RUNTIME.test(part)) test?.log.add(test.isMeasuring ? "module" : "unmeasured", name);
    } else if (!test) {
      if (project !== undefined || (via[0] && !HELPERS.test(via[0]))) keepForAll(kind, name);
    } else if (project && tooling.has("unmeasured", project)) {
      // A custom environment may keep what it has read.
      keepForAll(kind, name);
    } else test.log.add(kind, name);
  },
};

module.exports = { policy, state };
