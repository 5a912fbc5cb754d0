// @ts-check
/** @import { Note } from "./types.ts" */
const { isProxy } = require("node:util").types;
const threads = require("node:worker_threads");
const { apply, disguise, replace, unwrapped } = require("./wrap.cjs");

const { construct, get, getOwnPropertyDescriptor, has, ownKeys, set } = Reflect;
const PARITYS_OWN = /^PARITY_(EVENTS|SELECTION|WORKERS|WORKER_ID|TRACE|MOCHA|ANSWER)$/;
const MESSAGE_DEPTH = 3;
const tagOf = Object.prototype.toString;
const settled = Promise.resolve();

/** @type {(env: NodeJS.ProcessEnv, note: Note) => NodeJS.ProcessEnv} Gives a stand-in that notes each read. */
const watchedEnv = (env, note) => {
  /** A walk asks about each name in turn, and then or meanwhile for each value. It ends with the current task. */
  let walk = { names: /** @type {(string | symbol)[]} */ ([]), asked: 0, taken: 0 };
  /** @type {(name: string | symbol) => void} */
  const read = (name) => {
    if (typeof name === "string" && !(name in Object.prototype) && !PARITYS_OWN.test(name)) note("variable", name);
  };
  /** @type {(name: string | symbol) => void} */
  const ask = (name) => {
    const { names, asked, taken } = walk;
    if (name === names[asked]) walk.asked++;
    else if (name !== names[asked - 1] && name !== names[taken] && name !== names[taken - 1]) read(name);
  };
  return disguise(env, {
    get(_, name) {
      if (name === walk.names[walk.taken]) walk.taken++;
      else read(name);
      return get(env, name);
    },
    has: (_, name) => (ask(name), has(env, name)),
    getOwnPropertyDescriptor: (_, name) => (ask(name), getOwnPropertyDescriptor(env, name)),
    // With the proxy as its receiver, Node would refuse the assignment.
    set: (_, name, value) => set(env, name, value),
    ownKeys() {
      note("environment", "");
      const current = walk = { names: ownKeys(env), asked: 0, taken: 0 };
      settled.then(() => current.names = []);
      return current.names;
    },
  });
};

/** @type {(owner: { env: NodeJS.ProcessEnv }, note: Note) => void} */
const traceVariables = (owner, note) => {
  owner.env = watchedEnv(owner.env, note);
  /** @type {(value: unknown, depth?: number) => unknown} A proxy cannot be cloned, alone or inside a message. */
  const cloneable = (value, depth = MESSAGE_DEPTH) => {
    if (typeof value !== "object" || value === null) return value;
    if (unwrapped(value) !== value) return note("environment", ""), unwrapped(value);
    if (depth === 0 || isProxy(value) || tagOf.call(value) !== "[object Object]") return value;
    const swapped = Object.entries(Object.getOwnPropertyDescriptors(value))
      .map(([key, field]) => [key, cloneable(field.value, depth - 1), field.value])
      .filter(([, now, former]) => !Object.is(now, former));
    return swapped.length === 0 ? value : { ...value, ...Object.fromEntries(swapped) };
  };
  /** @type {(args: unknown[], position: number) => unknown[]} */
  const sendable = (args, position) => args.map((arg, index) => index === position ? cloneable(arg) : arg);
  /** @type {ProxyHandler<(...args: unknown[]) => unknown>} */
  const sender = { apply: (send, self, args) => apply(send, self, sendable(args, 0)) };
  replace(globalThis, "structuredClone", sender);
  for (const { prototype } of [threads.MessagePort, threads.Worker]) replace(prototype, "postMessage", sender);
  replace(threads, "Worker", { construct: (Worker, args, subclass) => construct(Worker, sendable(args, 1), subclass) });
};

module.exports = { traceVariables, watchedEnv };
