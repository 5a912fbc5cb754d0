// @ts-check
// Starts the tracers of Jest's workers, and gathers what they have found.
/** @import { Entry } from "../../javascript/tracer/types.ts" */
/** @import { GlobalConfig, TestContext } from "./types.ts" */
import childProcess from "node:child_process";
import { dirname, join, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import threads from "node:worker_threads";
import { send } from "../../javascript/hooks/channel.mjs";
import { readTrace, tracingEnv } from "../../javascript/hooks/traces.mjs";
import { Log } from "../../javascript/tracer/log.cjs";
import { before, slashed } from "../../javascript/tracer/wrap.cjs";
import tracer from "./trace.cjs";

const PRELOAD = fileURLToPath(new URL("trace.cjs", import.meta.url));

/** @type {Entry[]} */
const configured = [["started", ""]];

/** @type {(transform: string) => void} Takes the path of the `@jest/transform` that Jest's runner uses. */
export const traceTests = (transform) => {
  tracer.watchTests(transform);
  /** @type {(args: unknown[]) => void} */
  const bringIn = (args) => {
    if (tracer.state.test || !slashed(String(args[0])).includes("/jest-worker/")) return;
    const options = Object(args.at(-1));
    const env = options.env ?? process.env;
    options.env = { ...env, ...tracingEnv(PRELOAD, tracer.base, env.NODE_OPTIONS), PARITY_TRANSFORM: transform };
  };
  before(childProcess, "fork", bringIn);
  before(threads, "Worker", bringIn);
};

/** @type {(globalConfig: GlobalConfig, contexts: Iterable<TestContext>) => void} Notes what Jest will load later. */
export const noteConfigs = (globalConfig, contexts) => {
  for (const { config, moduleMap } of contexts) {
    const tools = [...config.transform.map(([, path]) => path), config.globalTeardown, globalConfig.globalTeardown];
    for (const path of tools) {
      if (path && !slashed(path).includes("/node_modules/")) configured.push(["unmeasured", path]);
    }
    // A new file here stands in for a package without being asked for.
    const mocks = [...moduleMap.getRawModuleMap().mocks.values()].map((path) => dirname(resolve(config.rootDir, path)));
    for (const folder of [...config.roots.map((root) => join(root, "__mocks__")), ...mocks]) {
      configured.push(["directory", folder]);
    }
  }
};

/** @type {() => void} Called between the global setup and the first test. */
export const sendShared = () => {
  const { state } = tracer;
  send({ type: "traced", entries: [...configured, ...state.tooling.entries], entered: {} });
  Object.assign(state, { tooling: new Log(), hasSetUp: true });
};

/** @type {(test: string) => Entry[]} */
export const entriesOf = (test) => {
  tracer.endTest();
  return readTrace(tracer.traceOf(test));
};
