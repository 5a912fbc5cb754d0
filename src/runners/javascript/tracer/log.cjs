// @ts-check
/** @import { Entry, Kind } from "./types.ts" */
const { closeSync, openSync, unlinkSync, writeSync } = require("node:fs");
const process = require("node:process");
const { getEnvironmentData, setEnvironmentData } = require("node:worker_threads");

const { stringify } = JSON;

/** A set of entries. Each goes to the file at once, since a framework may end a worker at any moment. */
class Log {
  /** @type {Entry[]} */
  entries = [];
  /** @type {Set<string>} */
  #known = new Set();
  #path;
  #file;

  /** @param {string} [path] Other processes and threads may append to it too. */
  constructor(path) {
    this.#path = path ?? "";
    this.#file = path ? openSync(path, "a") : undefined;
  }

  /** @type {(kind: Kind, name: string) => boolean} */
  has(kind, name) {
    return this.#known.has(`${kind} ${name}`);
  }

  /** @type {(kind: Kind, name?: string) => void} */
  add(kind, name = "") {
    if (this.has(kind, name)) return;
    this.#known.add(`${kind} ${name}`);
    this.entries.push([kind, name]);
    try {
      if (this.#file !== undefined) writeSync(this.#file, `[${stringify(kind)},${stringify(name)}]\n`);
    } catch {
      // A trace with a gap is worse than none.
      this.#file = undefined;
      unlinkSync(this.#path);
    }
  }

  close() {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }
}

/** @type {() => string | undefined} Where to write. Threads learn it too, as Node's loader hooks run in one. */
const tracePath = () => {
  const path = process.env.PARITY_TRACE ?? /** @type {string | undefined} */ (getEnvironmentData("parity trace"));
  if (path) setEnvironmentData("parity trace", path);
  return path;
};

/** @type {(env: NodeJS.ProcessEnv) => void} Takes out what brought the tracer in, so that tests do not see it. */
const hideTracer = (env) => {
  if (env.PARITY_TRACE === undefined) return;
  delete env.PARITY_TRACE;
  const options = env.NODE_OPTIONS?.replace(/--require "(\\.|[^"\\])*[/\\]+node_modules[/\\]+parity[/\\][^"]*" ?/, "");
  if (options) env.NODE_OPTIONS = options;
  else delete env.NODE_OPTIONS;
};

module.exports = { hideTracer, Log, tracePath };
