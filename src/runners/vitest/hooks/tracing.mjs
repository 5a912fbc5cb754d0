// @ts-check
// Gathers what the tracers in this process and in the workers have found.
/** @import { Entry } from "../../javascript/tracer/types.ts" */
/** @import { ModuleGraph, ModuleNode, PoolWorker, Project, Vitest, WorkerRequest } from "./types.ts" */
import { existsSync, readFileSync } from "node:fs";
import { isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";
import { privateFile, send } from "../../javascript/hooks/channel.mjs";
import { readTrace, tracingEnv } from "../../javascript/hooks/traces.mjs";
import { before } from "../../javascript/tracer/wrap.cjs";
import main from "./trace_main.cjs";

const PRELOAD = fileURLToPath(new URL("trace_worker.cjs", import.meta.url));
const SCRIPT = /\.([cm]?[jt]s|[jt]sx)$/;

/** @type {WeakMap<PoolWorker, string>} */
const logOfWorker = new WeakMap();
/** @type {Map<string, Set<string>>} */
const logsOfTest = new Map();
/** @type {Set<string>} */
const shared = new Set();

/** @type {(prototype: PoolWorker) => void} Gives each worker of this kind a tracer and its number. */
export const traceWorkers = (prototype) => {
  before(prototype, "start", (_, self) => {
    const [worker, log] = [/** @type {PoolWorker} */ (self), privateFile("trace")];
    logOfWorker.set(worker, log);
    worker.env = { ...worker.env, ...tracingEnv(PRELOAD, log, worker.env.NODE_OPTIONS) };
  });
  const { send } = prototype;
  prototype.send = /** @this {PoolWorker} @param {WorkerRequest} request */ function (request) {
    const { type, poolId, context } = request;
    if (type === "start") {
      context.config = { ...context.config, env: { ...context.config.env, PARITY_WORKER_ID: String(poolId) } };
    }
    for (const { filepath } of type === "run" ? context.files : []) {
      logsOfTest.set(filepath, (logsOfTest.get(filepath) ?? new Set()).add(String(logOfWorker.get(this))));
    }
    send.call(this, request);
  };
};

/** @type {(vitest: Vitest) => Project[]} */
export const projectsOf = (vitest) => [...new Set([vitest.getRootProject(), ...vitest.projects])];

/** @type {(graphs: ModuleGraph[], path: string) => ModuleNode[]} */
const nodesOf = (graphs, path) => graphs.flatMap((graph) => [...graph.getModulesByFile(path) ?? []]);

/** @type {(vitest: Vitest) => ModuleGraph[]} */
const graphsOf = (vitest) =>
  projectsOf(vitest).flatMap(({ vite }) => Object.values(vite.environments).map(({ moduleGraph }) => moduleGraph));

/** @type {(vitest: Vitest) => Entry[]} What has been loaded and read outside the tests so far. */
const outsideTests = (vitest) => {
  const graphs = graphsOf(vitest);
  const modules = projectsOf(vitest).flatMap(({ vite: { config, environments } }) => [
    ...config.configFileDependencies,
    // This one holds global setups and custom environments.
    ...environments.__vitest__?.moduleGraph.fileToModulesMap.keys() ?? [],
  ]);
  return [
    ...main.log.entries,
    ...main.viteReads.entries.filter(([, path]) => !nodesOf(graphs, path).some(({ id }) => id)),
    ...modules.filter((path) => isAbsolute(path) && !path.includes("/node_modules/"))
      .map((path) => /** @type {Entry} */ (["unmeasured", path])),
  ];
};

/** @type {() => void} */
export const foundTests = () => void (main.hasFoundTests = true);

/** @type {(vitest: Vitest) => void} Called between the global setup and the first test. */
export const sendShared = (vitest) => {
  const entries = outsideTests(vitest);
  for (const entry of entries) shared.add(String(entry));
  // Vite expands the variables that these files name, from a copy of the environment.
  const named = entries.filter(([kind, path]) => kind === "file" && /\/\.env[^/]*$/.test(path) && existsSync(path))
    .flatMap(([, path]) => [...readFileSync(path, "utf8").matchAll(/\$\{?(\w+)/g)])
    .map(([, name]) => /** @type {Entry} */ (["variable", name]));
  send({ type: "traced", entries: [...entries, ...named], entered: {} });
};

/** @type {(vitest: Vitest, test: string) => Entry[]} */
export const entriesOf = (vitest, test) => {
  const own = [...logsOfTest.get(test) ?? []].flatMap(readTrace);
  const graphs = graphsOf(vitest);
  // A style sheet takes in what it imports, so these never reach the worker.
  const parts = new Set(
    own.flatMap(([kind, path]) => /^(module|file)$/.test(kind) && !SCRIPT.test(path) ? nodesOf(graphs, path) : []),
  );
  /** @type {Entry[]} */
  const imported = [];
  for (const { importedModules } of parts) {
    for (const node of importedModules) {
      if (!node.file || !isAbsolute(node.file) || SCRIPT.test(node.file) || /\.(vue|svelte)$/.test(node.file)) continue;
      imported.push(["file", node.file]);
      parts.add(node);
    }
  }
  // Plugins keep what they read for one test's module, so it counts for every test that ends later.
  const late = outsideTests(vitest).filter((entry) => !shared.has(String(entry)));
  return [...own, ...imported, ...late];
};
