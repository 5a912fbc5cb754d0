// @ts-check
// Preloaded into Jest and its workers. Finds where each test file begins, and the environment that it gets.
/** @import { Environment, ProjectConfig } from "./types.ts" */
const { createHash } = require("node:crypto");
const process = require("node:process");
const { hideTracer, Log, tracePath } = require("../../javascript/tracer/log.cjs");
const { trace } = require("../../javascript/tracer/tracer.cjs");
const { watchedEnv } = require("../../javascript/tracer/variables.cjs");
const { apply, before, disguise, replace } = require("../../javascript/tracer/wrap.cjs");
const { policy, state } = require("./trace_policy.cjs");

const base = tracePath() ?? "";
const { PARITY_TRANSFORM } = process.env;
const isWanted = process.env.PARITY_TRACE !== undefined;
hideTracer(process.env);
delete process.env.PARITY_TRANSFORM;
const note = isWanted ? trace(policy) : () => {};

/** @type {(test: string) => string} */
const traceOf = (test) => `${base}.${createHash("sha1").update(test).digest("hex")}`;

/** @type {() => void} */
const endTest = () => {
  state.test?.log.close();
  state.test = undefined;
};

/** @type {(test: string) => void} */
const beginTest = (test) => {
  endTest();
  process.env.PARITY_WORKER_ID = process.env.JEST_WORKER_ID ?? "1";
  const log = new Log(traceOf(test));
  for (const entry of state.tooling.entries) log.add(...entry);
  log.add("started");
  log.add("module", test);
  state.test = { log, isMeasuring: true };
};

/** @type {(work: () => unknown) => unknown} */
const asTransform = (work) => {
  let result;
  state.transforms++;
  try {
    result = work();
    return result instanceof Promise ? result.finally(() => state.transforms--) : result;
  } finally {
    if (!(result instanceof Promise)) state.transforms--;
  }
};

/** @type {(config: ProjectConfig) => boolean} Unless it takes each file alone, ts-jest consults the types of imports. */
const checksTypes = ({ transform }) =>
  transform.filter(([, path]) => /[/\\]node_modules[/\\](ts-jest|jest-preset-angular)[/\\]/.test(path)).some(
    ([, path]) => {
      /** @type {{ configSet: { isolatedModules?: boolean } }[] | undefined} */
      const known = require.cache[path]?.exports.TsJestTransformer?._cachedConfigSets;
      return !known || known.some(({ configSet }) => !configSet.isolatedModules);
    },
  );

/** @type {ProxyHandler<new (...args: unknown[]) => Environment>} */
const watchEnvironment = {
  construct(Class, args) {
    const environment = new Class(...args);
    const { test } = state;
    const own = environment.global.process;
    if (own && own !== process) own.env = watchedEnv(own.env, note);
    // V8's coverage starts only after `setupFiles` have run.
    if (test && Object(args[0]).globalConfig.coverageProvider === "v8") {
      test.isMeasuring = false;
      before(environment, "setup", () => test.isMeasuring = true);
    }
    return environment;
  },
};

/** @type {(transformer: object, config: ProjectConfig) => object} */
const watchTransformer = (transformer, config) => {
  for (const name of ["transform", "transformAsync"]) {
    replace(transformer, name, {
      apply(transform, self, args) {
        const result = asTransform(() => apply(transform, self, args));
        if (!state.test?.log.has("typeCheck", "modules") && checksTypes(config)) {
          state.test?.log.add("typeCheck", "modules");
        }
        return result;
      },
    });
  }
  replace(transformer, "requireAndTranspileModule", {
    async apply(load, self, args) {
      const loaded = Object(await asTransform(() => apply(load, self, args)));
      return loaded.prototype?.getVmContext ? disguise(loaded, watchEnvironment) : loaded;
    },
  });
  return transformer;
};

/** @type {(path: string) => void} Jest's runner makes a transformer for each test, and gives it the test's source. */
const watchTests = (path) => {
  const api = require(path);
  /** @type {(config: ProjectConfig, sources?: Map<string, string>) => Promise<object>} */
  const createScriptTransformer = async (config, sources) => {
    const [test] = sources?.keys() ?? [];
    if (test === undefined) return await api.createScriptTransformer(config, sources);
    beginTest(test);
    return watchTransformer(Object(await asTransform(() => api.createScriptTransformer(config, sources))), config);
  };
  Object(require.cache[path]).exports = Object.create(api, {
    createScriptTransformer: { value: createScriptTransformer },
  });
};

if (PARITY_TRANSFORM) watchTests(PARITY_TRANSFORM);

module.exports = { base, endTest, state, traceOf, watchTests };
