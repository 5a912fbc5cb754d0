// @ts-check
/** @import { Caller } from "./types.ts" */
const { slashed } = require("./wrap.cjs");

const OWN_FOLDER = slashed(__dirname);
const Failure = Error;
const { captureStackTrace } = Failure;
const HOOKS = "/node_modules/parity/";
/** Vite puts the config that it has bundled among the packages. */
const INSTALLED = /\/node_modules\/(?!\.vite-temp\/)/;
const EVALUATES = /^(Module\.)?(_compile|run|runSync)$/;
/** Source maps, and the work of Node's test runner other than snapshots and mocks. */
const NODES_OWN = /^node:internal\/(source_map|main\/test_runner|test_runner\/(runner|coverage|utils))/;

/** @type {(depth: number) => NodeJS.CallSite[] | string} It is text while another stack is being formatted. */
const callSites = (depth) => {
  const { prepareStackTrace, stackTraceLimit } = Failure;
  const holder = { stack: "" };
  try {
    Failure.prepareStackTrace = (_, sites) => sites;
    Failure.stackTraceLimit = depth;
    captureStackTrace(holder);
    return holder.stack;
  } finally {
    Failure.prepareStackTrace = prepareStackTrace;
    Failure.stackTraceLimit = stackTraceLimit;
  }
};

/**
 * Looks at the nearest frames. Gives nothing if Node or a hook acts for itself, or a source map is read for a stack trace.
 * @type {(depth: number) => Caller & { isNode: boolean } | undefined} `isNode`: Node's code made the call itself.
 */
const findCaller = (depth) => {
  const sites = callSites(depth);
  if (typeof sites === "string") return undefined;
  /** @type {{ via: string[], project: string | undefined, isLoading: boolean, isNode: boolean }} */
  const caller = { via: [], project: undefined, isLoading: false, isNode: false };
  for (const site of sites) {
    const file = slashed(site.getFileName() ?? (site.isEval() ? "eval" : ""));
    if (!file || file.startsWith(OWN_FOLDER)) continue;
    if (file.includes(HOOKS)) {
      if (caller.via.length === 0) return undefined;
      continue;
    }
    if (file.startsWith("node:")) {
      if (caller.via.length === 0 && NODES_OWN.test(file)) return undefined;
      caller.isNode ||= caller.via.length === 0;
      if (!file.startsWith("node:internal/modules/")) continue;
      caller.isLoading = caller.via.length === 0 || !EVALUATES.test(site.getFunctionName() ?? "");
      break;
    }
    if (!INSTALLED.test(file)) return { ...caller, project: file };
    caller.via.push(file);
  }
  return caller;
};

module.exports = { findCaller };
