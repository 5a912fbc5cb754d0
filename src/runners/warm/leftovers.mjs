// @ts-check
import process from "node:process";
import { clearTimeout } from "node:timers";

/** Old modules stay in memory for as long as a library holds anything of theirs. */
const MAX_HEAP_BYTES = 768 * 2 ** 20;

/** @type {() => number} */
const openHandles = () =>
  process.getActiveResourcesInfo().filter((kind) => /TCP|UDP|Process|FSEvent/.test(kind)).length;

/** @type {(target: object) => () => void} Gives the function that puts an object's named properties back. */
const snapshot = (target) => {
  const before = Object.getOwnPropertyDescriptors(target);
  return () => {
    for (const name of Object.getOwnPropertyNames(target)) {
      if (!Object.hasOwn(before, name) && !name.startsWith("__vitest")) Reflect.deleteProperty(target, name);
    }
    for (const [name, was] of Object.entries(before)) {
      const is = Object.getOwnPropertyDescriptor(target, name);
      if (!Object.is(is?.value, was.value) || is?.get !== was.get) Reflect.defineProperty(target, name, was);
    }
  };
};

/** What a run leaves in a worker beside its modules, and a new worker would not have. */
export class Leftovers {
  /** @type {Parameters<typeof clearTimeout>[0][]} */
  #timers = [];
  #handles = openHandles();
  #restorers;

  constructor() {
    for (const name of ["setTimeout", "setInterval"]) {
      const noting = new Proxy(Reflect.get(globalThis, name), {
        apply: (start, self, args) => this.#timers[this.#timers.length] = start.apply(self, args),
      });
      Reflect.set(globalThis, name, noting);
    }
    this.#restorers = [globalThis, process.env, Object.prototype, Array.prototype, String.prototype].map(snapshot);
  }

  /** Ends the timers, and puts globals and variables back. */
  clear() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    for (const restore of this.#restorers) restore();
  }

  /** Whether something is left that only the worker's end can clear. */
  remain() {
    return openHandles() > this.#handles || process.memoryUsage().heapUsed > MAX_HEAP_BYTES;
  }
}
