// @ts-check
/** @import { Note } from "./types.ts" */
const { apply, disguise, replace, unwrapped } = require("./wrap.cjs");

const { get, getOwnPropertyDescriptor, has, ownKeys, set } = Reflect;
const PARITYS_OWN = /^PARITY_(EVENTS|SELECTION|WORKERS|WORKER_ID|TRACE|MOCHA|ANSWER)$/;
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
  // A proxy cannot be cloned.
  replace(globalThis, "structuredClone", {
    apply(clone, self, args) {
      const [value] = args;
      if (typeof value !== "object" || unwrapped(value) === value) return apply(clone, self, args);
      note("environment", "");
      return apply(clone, self, [unwrapped(value)]);
    },
  });
};

module.exports = { traceVariables, watchedEnv };
