// @ts-check
// Vitest tells its reporters of a crashed worker only when all other files have run.
/** @import { PoolWorker, WorkerRequest } from "./types.ts" */
import process from "node:process";
import { pathToFileURL } from "node:url";
import { inTurn } from "../../javascript/hooks/channel.mjs";
import { finished } from "../../javascript/hooks/schedule.mjs";
import { noteCrash } from "./blame.mjs";
import { noMoreCoverage } from "./coverage.mjs";
import { traceWorkers } from "./tracing.mjs";

const STDERR_LIMIT = 16 * 1024;

/** @type {WeakMap<PoolWorker, WorkerRequest["context"]["files"]>} What each worker was last asked to run. */
const assigned = new WeakMap();
/** @type {WeakMap<PoolWorker, string>} */
const projects = new WeakMap();

/** @type {(worker: PoolWorker, files: WorkerRequest["context"]["files"]) => void} */
const watch = (worker, files) => {
  let stderr = "";
  worker._fork?.stderr?.on("data", (text) => stderr = (stderr + text).slice(-STDERR_LIMIT));
  /** @type {(cause: string) => void} */
  const crash = (cause) => {
    const run = {
      hasFailed: true,
      hasCrashed: true,
      cases: [],
      output: `${stderr}\nWorker exited unexpectedly ${cause}`,
    };
    // Files that ended earlier are reported first.
    for (const { filepath } of assigned.get(worker) ?? []) {
      noteCrash(filepath);
      inTurn(() => Promise.resolve(finished(filepath, run)));
    }
  };
  worker.on("message", (message) => {
    if (Object(message).type !== "testfileFinished") return;
    for (const { filepath } of files) noMoreCoverage(filepath, projects.get(worker) ?? "", !Object(message).error);
  });
  worker.on("error", (error) => crash(`with ${error}`));
  worker.on("exit", (code, signal) => crash(signal ? `with signal ${signal}` : `with code ${code}`));
};

/** @type {() => Promise<void>} Gives a file its result as soon as its worker dies. */
export const watchWorkers = async () => {
  const api = await import(new URL("dist/node.js", pathToFileURL(String(process.argv[1]))).href);
  // The workers of the two `vm` pools inherit from these.
  for (const { prototype } of [api.ForksPoolWorker, api.ThreadsPoolWorker]) {
    traceWorkers(prototype);
    const { send, off } = /** @type {PoolWorker} */ (prototype);
    prototype.send = /** @this {PoolWorker} @param {WorkerRequest} request */ function (request) {
      if (request.type === "start") projects.set(this, request.context.config.name ?? "");
      if (request.type === "run") {
        if (!assigned.has(this)) watch(this, request.context.files);
        assigned.set(this, request.context.files);
      }
      send.call(this, request);
    };
    prototype.off = /** @this {PoolWorker} @param {string} event @param {unknown} listener */ function (
      event,
      listener,
    ) {
      // Vitest stops listening for an exit just before it ends a worker itself.
      if (event === "exit") assigned.delete(this);
      off.call(this, event, listener);
    };
  }
};
