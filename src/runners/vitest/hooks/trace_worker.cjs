// @ts-check
// Preloaded into each of Vitest's workers, which runs one test file.
/** @import { Caller, Kind } from "../../javascript/tracer/types.ts" */
const process = require("node:process");
const vm = require("node:vm");
const { pathOf } = require("../../javascript/tracer/files.cjs");
const { hideTracer, Log, tracePath } = require("../../javascript/tracer/log.cjs");
const { packages, policyOf, trace, whileLoading } = require("../../javascript/tracer/tracer.cjs");
const { before } = require("../../javascript/tracer/wrap.cjs");

const FRAMEWORK = packages("vitest", "@vitest/[^/]+", "vite", "std-env");
const SOURCE_MAPS = /\/node_modules\/(vite\/.*module-runner|@vitest\/coverage-)/;
/** The temporary copies through which Vitest hands modules over. */
const TRANSFORMED = /\/[\w-]{21}\/[^/]+\/[0-9a-f]{40}$/;
const AS_TEXT = /[?&](raw|url|inline|worker|sharedworker)\b/;

const log = new Log(tracePath());

/** @type {(kind: Kind, name: string, caller: Caller) => Kind | undefined} */
const judge = (kind, name, { via: [nearest = ""], project, isLoading }) => {
  // Coverage is exact only for what Vite has transformed.
  if (isLoading) return whileLoading(kind, name, "unmeasured");
  if (SOURCE_MAPS.test(nearest)) return undefined;
  // Vitest's own reads here are of snapshots and mocks.
  const isAboutVariables = kind === "variable" || kind === "environment";
  return isAboutVariables && project === undefined && FRAMEWORK.test(nearest) ? undefined : kind;
};

/** @type {(options: unknown) => void} Vitest compiles each module under its id. */
const noteModule = (options) => {
  const id = String(Object(options).filename ?? "");
  const [, file, query = ""] = /^(?:mock:)?((?:[A-Za-z]:)?\/.*?)(\?[^/]*)?$/s.exec(id) ?? [];
  const path = pathOf(file);
  if (path) log.add(AS_TEXT.test(query) ? "file" : id === file ? "module" : "unmeasured", path);
};

hideTracer(process.env);
const { hear, knows } = policyOf(log, judge);
trace({ hear, knows: (kind, name) => knows(kind, name) || TRANSFORMED.test(name) });
for (const name of ["Script", "runInThisContext"]) before(vm, name, ([, options]) => noteModule(options));
before(vm, "runInContext", ([, , options]) => noteModule(options));
log.add("started");
