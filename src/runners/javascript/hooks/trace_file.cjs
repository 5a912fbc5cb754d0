// @ts-check
// Preloaded into the processes of one test file under Mocha or `node --test`, and into their threads.
/** @import { Caller, Kind } from "../tracer/types.ts" */
const Module = require("node:module");
const process = require("node:process");

const TS_NODE = Symbol.for("ts-node.register.instance");

/**
 * Once any module has a source map, Node keeps the coverage of only the last copy of a module that was loaded again.
 * @type {(log: import("../tracer/log.cjs").Log) => void}
 */
const noteReloads = (log) => {
  const { before, slashed } = require("../tracer/wrap.cjs");
  const loaded = new Set();
  before(Module.prototype, "load", ([file]) => {
    if (loaded.has(file)) log.add("unmeasured", slashed(String(file)));
    loaded.add(file);
  });
};

/** @type {() => void} */
const start = () => {
  const { hideTracer, Log, tracePath } = require("../tracer/log.cjs");
  const { isBuildInput, packages, policyOf, trace, whileLoading } = require("../tracer/tracer.cjs");
  const tools = packages(
    "mocha/(bin|lib/cli|lib/reporters)",
    "nyc",
    "yargs",
    "tsx",
    "esbuild",
    "ts-node",
    "@babel/register",
    "@swc-node/[^/]+",
  );
  const log = new Log(tracePath());

  /** @type {(kind: Kind, name: string, caller: Caller) => Kind | undefined} */
  const judge = (kind, name, { via, project, isLoading }) => {
    if (isLoading) {
      if (Reflect.get(process, TS_NODE) && !Reflect.get(process, TS_NODE).options.transpileOnly) {
        log.add("typeCheck", "modules");
      }
      return whileLoading(kind, name, "module");
    }
    return project !== undefined || !via.some((file) => tools.test(file)) || isBuildInput(kind, name)
      ? kind
      : undefined;
  };

  // Mocha may yet start another process, so its own hook does this.
  if (process.env.NODE_TEST_CONTEXT) hideTracer(process.env);
  trace(policyOf(log, judge));
  if (process.env.NODE_TEST_CONTEXT) noteReloads(log);
  log.add("started");
};

const { execArgv, env } = process;
const onlyStartsTest = execArgv.includes("--test") && !env.NODE_TEST_CONTEXT &&
  !/test-(global-setup|isolation)|config-file/.test(`${execArgv} ${env.NODE_OPTIONS}`);
if (!onlyStartsTest) start();
