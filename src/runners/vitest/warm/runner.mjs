// @ts-check
// Vitest's worker resets its modules and mocks before each file of a list. This runner keeps adding to that list.
/** @import { Exports, Plan, Task } from "./types.ts" */
import { readFileSync } from "node:fs";
import process from "node:process";
import { setImmediate } from "node:timers/promises";
import { Run, send, snapshot, SWITCHES, takeOrder } from "../../warm/switchboard.mjs";

/** Old modules stay in memory for as long as a library holds anything of theirs. */
const MAX_HEAP_BYTES = 768 * 2 ** 20;

/** @type {Plan} */
const plan = JSON.parse(readFileSync(new URL("plan.json", import.meta.url), "utf8"));
/** @type {Exports} */
const { TestRunner, vi } = await import(plan.vitest);
const nextTurn = setImmediate;

/** @type {(task: Task) => Task[]} */
const tasksIn = (task) => [task, ...(task.tasks ?? []).flatMap(tasksIn)];
/** @type {() => number} The timers, servers and the like that would go on acting in a later run. */
const liveResources = () =>
  process.getActiveResourcesInfo().filter((kind) => !/Req|Wrap$|Immediate/.test(kind) || /TCP|Process/.test(kind))
    .length;

export default class WarmRunner extends TestRunner {
  /** @type {Run | undefined} Absent in the turn that ends this worker. */
  #run;
  /** @type {Map<Task, number>} */
  #indexes = new Map();
  /** @type {(() => void)[] | undefined} */
  #restorers;
  #resources = 0;
  #retires = false;

  onBeforeCollect() {
    const isSpent = this.#restorers &&
      (liveResources() > this.#resources || process.memoryUsage().heapUsed > MAX_HEAP_BYTES);
    this.#restorers ??= this.#prepare();
    const order = isSpent ? undefined : takeOrder();
    this.#run = order && new Run(order);
    this.#retires = order?.retires ?? true;
  }

  /** @override @param {string} path @param {string} source */
  importFile(path, source) {
    return this.#run && super.importFile(path, source);
  }

  /** @param {Task[]} files */
  onBeforeRunFiles(files) {
    const tests = files.flatMap(tasksIn).filter(({ type }) => type === "test");
    this.#indexes = new Map(tests.map((test, index) => [test, index]));
    // The main process needs no more than the first file's start, and the rest costs a copy of every task.
    Object.assign(this, { onTaskUpdate: undefined, onCollected: undefined, onCollectStart: undefined });
  }

  /** @override @param {Task} test */
  onBeforeRunTask(test) {
    const index = this.#indexes.get(test) ?? -1;
    if (!this.#run?.wants(index)) test.mode = "skip";
    else if (test.mode === "run" || test.mode === "queued") this.#run.enter(index);
    return super.onBeforeRunTask(test);
  }

  /** @override @param {Task} test */
  onAfterRunTask(test) {
    this.#run?.leave();
    this.#noteFailure(test);
    return super.onAfterRunTask(test);
  }

  /** @override @param {Task[]} files */
  async onAfterRunFiles(files) {
    super.onAfterRunFiles(files);
    vi.useRealTimers();
    vi.unstubAllGlobals();
    vi.unstubAllEnvs();
    // Node reports a stray rejection only after the pending promises.
    await nextTurn();
    for (const restore of this.#restorers ?? []) restore();
    if (this.#run?.errors.length === 0) { for (const task of files.flatMap(tasksIn)) this.#noteFailure(task); }
    this.#run?.answer(this.#indexes.size > 0);
    const { files: queue } = this.workerState.ctx;
    if (!this.#retires) queue.push(queue[0]);
  }

  /** @param {Task} task */
  #noteFailure({ result }) {
    if (result?.state === "fail") this.#run?.errors.push(result.errors?.map(({ message }) => message).join("\n") ?? "");
  }

  #prepare() {
    for (const name of ["PARITY_EVENTS", "PARITY_WARM"]) delete process.env[name];
    for (const [name, value] of Object.entries(SWITCHES)) Object.defineProperty(globalThis, name, { value });
    /** @type {(error?: { message?: string }) => void} */
    const onUnhandledError = (error) => {
      if (!this.config.dangerouslyIgnoreUnhandledErrors) this.#run?.errors.push(String(error?.message));
    };
    this.workerState.rpc = new Proxy(this.workerState.rpc, {
      get: (rpc, name) => name === "onUnhandledError" ? onUnhandledError : Reflect.get(rpc, name),
    });
    this.#resources = liveResources();
    send({ type: "ready" });
    return [globalThis, process.env].map(snapshot);
  }
}
