// @ts-check
// How to start a tracer, and to read what it wrote.
/** @import { Entry } from "../tracer/types.ts" */
import { existsSync, readFileSync } from "node:fs";

/**
 * The variables that have Node load a tracer before any other preload. `hideTracer` takes them out again.
 * @type {(preload: string, path: string, options?: string) => Record<string, string>}
 */
export const tracingEnv = (preload, path, options = "") => (
  { PARITY_TRACE: path, NODE_OPTIONS: `--require "${preload.replace(/["\\]/g, "\\$&")}" ${options}` }
);

/** @type {(path: string) => Entry[]} */
export const readTrace = (path) =>
  existsSync(path) ? readFileSync(path, "utf8").split("\n").slice(0, -1).map((line) => JSON.parse(line)) : [];
