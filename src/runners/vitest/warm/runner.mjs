// @ts-check
// Vitest's worker resets its modules and mocks before each file of a list. This runner keeps adding to that list.
/** @import { Exports, Plan, Task } from "./types.ts" */
import { readFileSync } from "node:fs";

import { setImmediate } from "node:timers/promises";
import vm from "node:vm";
import { Leftovers } from "../../warm/leftovers.mjs";
import { install, Run, takeOrder } from "../../warm/switchboard.mjs";

/** @type {Plan} */
const plan = JSON.parse(readFileSync(new URL("plan.json", import.meta.url), "utf8"));
/** @type {Exports} */
const { TestRunner, vi } = await import(plan.vitest);
const nextTurn = setImmediate;

/** @type {(task: Task) => Task[]} */
const tasksIn = (task) => [task, ...(task.tasks ?? []).flatMap(tasksIn)];

/** @type {() => void} Vitest compiles a module to a function, each call of which loads it anew. One compilation will do. */
const reuseCompiledModules = () => {
  const compile = vm.runInThisContext;
  /** @type {Map<string | undefined, { code: string, load: unknown }>} */
  const compiled = new Map();
  vm.runInThisContext = (code, options) => {
    if (typeof options !== "object" || !code.startsWith("'use strict';async (__vite_ssr")) {
      return compile(code, options);
    }
    const { filename } = options;
    if (compiled.get(filename)?.code !== code) compiled.set(filename, { code, load: compile(code, options) });
    return compiled.get(filename)?.load;
  };
};

export default class WarmRunner extends TestRunner {
  /** @type {Run | undefined} Absent in the turn that ends this worker. */
  #run;
  /** @type {Map<Task, number>} */
  #indexes = new Map();
  /** @type {Leftovers | undefined} */
  #leftovers;
  #retires = false;

  onBeforeCollect() {
    this.#leftovers ??= this.#prepare();
    const order = this.#leftovers.remain() ? undefined : takeOrder();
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
    this.#noteFailure(test);
    this.#run?.leave();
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
    this.#leftovers?.clear();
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
    /** @type {(error?: { message?: string }) => void} */
    const onUnhandledError = (error) => {
      if (!this.config.dangerouslyIgnoreUnhandledErrors) this.#run?.errors.push(String(error?.message));
    };
    this.workerState.rpc = new Proxy(this.workerState.rpc, {
      get: (rpc, name) => name === "onUnhandledError" ? onUnhandledError : Reflect.get(rpc, name),
    });
    reuseCompiledModules();
    install();
    return new Leftovers();
  }
}
