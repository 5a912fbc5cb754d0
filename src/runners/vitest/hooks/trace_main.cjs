// @ts-check
// Preloaded into Vitest's own process, which runs the config, the global setup and Vite's plugins.
/** @import { Caller, Kind } from "../../javascript/tracer/types.ts" */
const process = require("node:process");
const { isMainThread } = require("node:worker_threads");
const { hideTracer, Log } = require("../../javascript/tracer/log.cjs");
const { isBuildInput, isSettings, packages, policyOf, trace, whileLoading } = require(
  "../../javascript/tracer/tracer.cjs",
);

const FRAMEWORK = packages(
  ...["vitest", "@vitest/[^/]+", "vite", "rollup", "rolldown", "esbuild", "std-env", "tinyglobby", "fdir"],
  ...["picomatch", "tsconfck", "vite-tsconfig-paths", "istanbul-[^/]+"],
);
const IMPORTING = /\/node_modules\/(vitest\/|vite\/.*module-runner)/;

const state = {
  log: new Log(),
  /** Other files that Vite read: either modules, or something that it needed to build one. */
  viteReads: new Log(),
  /** From then on, only `import.meta.glob` has Vite list a folder. */
  hasFoundTests: false,
};

/** @type {(kind: Kind, name: string, caller: Caller) => Kind | undefined} */
const judge = (kind, name, { via, project, isLoading }) => {
  // Vite loads the config from a bundle, which it then removes.
  if (isLoading) return /\.timestamp-[^/]+$/.test(name) ? undefined : whileLoading(kind, name, "module");
  if (project !== undefined && !via.some((file) => IMPORTING.test(file))) return kind;
  const [nearest] = via;
  if (nearest === undefined) return undefined;
  if (!FRAMEWORK.test(nearest)) return kind;
  if (isSettings(kind, name) || (kind === "probe" && /\/\.env[^/]*$/.test(name))) return kind;
  if (isBuildInput(kind, name)) state.viteReads.add(kind, name);
  return kind === "directory" && state.hasFoundTests ? kind : undefined;
};

if (isMainThread) {
  hideTracer(process.env);
  trace(policyOf(state.log, judge));
  state.log.add("started");
}

module.exports = state;
