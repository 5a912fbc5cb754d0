// @ts-check
// Notes what a Node process reads and starts. A policy for each framework tells a test's calls from the framework's.
/** @import { Caller, Entry, Kind, Note, Policy } from "./types.ts" */
const { syncBuiltinESMExports } = require("node:module");
const { basename, dirname } = require("node:path");
const process = require("node:process");
const vm = require("node:vm");
const { findCaller } = require("./callers.cjs");
const { traceFiles } = require("./files.cjs");
const { traceConnections, traceProcesses } = require("./outside.cjs");
const { traceVariables } = require("./variables.cjs");
const { apply, replace, slashed, unwrapped } = require("./wrap.cjs");

/** @type {Partial<Record<Kind, number>>} How many frames to look at, the tracer's own included. */
const DEPTHS = { functionText: 8, variable: 24 };
const DEPTH = 200;
/** A call that keeps coming from a package is at last taken for the test's, since each look at the stack costs. */
const LOOKS = 2000;
const START = slashed(process.cwd());

/** @type {(...names: string[]) => RegExp} Matches the files of these packages, whose names are patterns. */
const packages = (...names) => new RegExp(`/node_modules/(${names.join("|")})/(?!(.*/)?node_modules/)`);

/** These ask about the terminal and the CI service. What matters of that is among each runner's `variables`. */
const SURROUNDINGS = packages("supports-color", "picocolors", "tinyrainbow", "chalk", "debug", "obug", "ci-info");
/** Resolvers, transformers and watchers. */
const TOOL_ADDONS = packages("@(rollup|rolldown|oxc-[^/]+|swc|unrs|parcel)/[^/]+", "lightningcss[^/]*", "fsevents");
const CODE = /\.([cm]?[jt]s|[jt]sx|map)$/;
const CONFIG_NAME = /^(\.env(\..+)?|package\.json|[tj]sconfig.*\.json|\.\w+rc(\.\w+)?|.+\.config\.\w+|.+\.d\.[cm]?ts)$/;

/** @type {(kind: Kind, path: string) => boolean} Of a tool's reads, whether this one is of its settings. */
const isSettings = (kind, path) =>
  (kind === "file" || (kind === "probe" && dirname(path) === START)) && CONFIG_NAME.test(basename(path));

/** @type {(kind: Kind, path: string) => boolean} The same, or of something else than code, which it may put into a module. */
const isBuildInput = (kind, path) => isSettings(kind, path) || (kind === "file" && !CODE.test(path));

/** @type {(kind: Kind, name: string, caller: Caller & { isNode: boolean }) => boolean} */
const isNoise = (kind, name, { via: [nearest], isNode, project }) => {
  if (kind === "blindSpot") return TOOL_ADDONS.test(name);
  if (kind === "functionText") return isNode || nearest !== undefined || project === undefined;
  return (kind === "variable" || kind === "environment") && (isNode || SURROUNDINGS.test(nearest ?? ""));
};

/** @type {(policy: Policy) => Note} */
const noteFor = (policy) => {
  let isBusy = false;
  /** @type {Map<string, number>} */
  const looks = new Map();
  return (kind, name, more) => {
    if (isBusy || (!more && policy.knows(kind, name))) return;
    isBusy = true;
    try {
      const depth = DEPTHS[kind];
      const count = depth ? (looks.get(name) ?? 0) + 1 : 0;
      if (depth) looks.set(name, count % LOOKS);
      const caller = count === LOOKS
        ? { via: [], project: "", isLoading: false, isNode: false }
        : findCaller(depth ?? DEPTH);
      if (!caller || isNoise(kind, name, caller)) return;
      policy.hear(kind, name, caller);
      if (more && policy.knows(kind, name)) { for (const entry of more()) policy.hear(...entry, caller); }
    } finally {
      isBusy = false;
    }
  };
};

/** @type {(note: Note) => void} Each context has its own `Function.prototype`. */
const traceFunctionText = (note) => {
  const { runInContext } = vm;
  /** @type {(prototype: object) => void} */
  const watch = (prototype) =>
    replace(prototype, "toString", {
      apply(toString, self, args) {
        const text = String(apply(toString, unwrapped(self), args));
        if (!text.endsWith("[native code] }")) note("functionText", "");
        return text;
      },
    });
  watch(Function.prototype);
  replace(vm, "createContext", {
    apply(create, self, args) {
      const context = /** @type {vm.Context} */ (apply(create, self, args));
      watch(runInContext("(() => {}).constructor.prototype", context));
      return context;
    },
  });
};

/** @type {(policy: Policy) => Note} Starts tracing this thread, for good. */
const trace = (policy) => {
  const note = noteFor(policy);
  for (const start of [traceProcesses, traceConnections, traceFiles, traceFunctionText]) start(note);
  traceVariables(process, note);
  syncBuiltinESMExports();
  return note;
};

/**
 * What counts of the calls by which Node and its loaders bring in a module: the module, and the loaders' settings.
 * @type {(kind: Kind, name: string, as: "module" | "unmeasured") => Kind | undefined}
 */
const whileLoading = (kind, name, as) => {
  if (kind === "file") return name.endsWith(".map") ? undefined : as;
  return kind === "blindSpot" ? kind : undefined;
};

/** @type {(log: import("./log.cjs").Log, judge: (...call: [...Entry, Caller]) => Kind | undefined) => Policy} */
const policyOf = (log, judge) => ({
  knows: (kind, name) => log.has(kind, name),
  hear(kind, name, caller) {
    const counted = judge(kind, name, caller);
    if (counted) log.add(counted, name);
  },
});

module.exports = { isBuildInput, isSettings, packages, policyOf, trace, whileLoading };
