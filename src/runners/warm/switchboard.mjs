// @ts-check
// The part of a warm JavaScript worker that no framework shapes: orders and switches.
/** @import { Answer, SessionEvent } from "./session.ts" */
/** @import { SwitchOrder } from "./switching.ts" */
import { appendFileSync, existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { performance } from "node:perf_hooks";
import process from "node:process";

/** A mutant that passes this many times more switches than the source does is taken to be in an endless loop. */
const WORK = { factor: 100, least: 3_000_000 };

const { PARITY_EVENTS = "", PARITY_WARM = "" } = process.env;
// Bound now, because a test may leave a mock in their place.
const [append, exists, read, rename, remove] = [appendFileSync, existsSync, readFileSync, renameSync, rmSync];
const now = performance.now.bind(performance);
const { parse, stringify } = JSON;
const sleeper = new Int32Array(new SharedArrayBuffer(4));

export const FILES = {
  order: join(PARITY_WARM, "order.json"),
  /** There while a run goes on. */
  taken: join(PARITY_WARM, "taken.json"),
  stop: join(PARITY_WARM, "stop"),
  /** Holds the number of switches that a whole run passes, for later workers. */
  work: join(PARITY_WARM, "work"),
};

/** @type {(event: SessionEvent) => void} */
export const send = (event) => append(PARITY_EVENTS, `${stringify(event)}\n`);

/** @type {() => SwitchOrder | undefined} Holds the thread, so that nothing that a run left behind can act meanwhile. */
export const takeOrder = () => {
  while (!exists(FILES.order)) {
    if (exists(FILES.stop)) return undefined;
    Atomics.wait(sleeper, 0, 0, 1);
  }
  rename(FILES.order, FILES.taken);
  return parse(read(FILES.taken, "utf8"));
};

/** @type {(answer: Answer) => void} */
export const sendAnswer = (answer) => {
  remove(FILES.taken, { force: true });
  send({ type: "answer", ...answer });
};

let [first, second, work, limit, current, since] = [-1, -1, 0, Infinity, -1, 0];
/** @type {Record<number, number[]> | undefined} */
let reach;

/** What instrumented sources call. */
const SWITCHES = {
  /** @type {(number: number) => boolean} */
  __parityIs(number) {
    if (++work > limit) throw new Error("parity: endless loop");
    if (reach && (reach[number] ??= []).at(-1) !== current) reach[number]?.push(current);
    return number === first || number === second;
  },
  /** @type {<Value>(value: Value) => Value} */
  __parityValue: (value) => value,
};

/** @type {() => void} Makes this worker ready for orders, with the environment of an ordinary run. */
export const install = () => {
  for (const name of ["PARITY_EVENTS", "PARITY_WARM"]) delete process.env[name];
  for (const [name, value] of Object.entries(SWITCHES)) Object.defineProperty(globalThis, name, { value });
  send({ type: "ready" });
};

/** One run under an order. */
export class Run {
  /** @type {string[]} */
  errors = [];
  /** @type {number[]} */
  #caseMs = [];
  #cases;
  #isWhole;
  #overlaps = false;
  /** @type {number | undefined} */
  #failedCase;

  /** @param {SwitchOrder} order */
  constructor({ on, cases, probes }) {
    [first = -1, second = -1] = on;
    const usual = on.length > 0 && exists(FILES.work) ? Number(read(FILES.work, "utf8")) : Infinity;
    [work, current, limit, reach] = [0, -1, WORK.least + WORK.factor * usual, probes ? {} : undefined];
    this.#cases = cases && new Set(cases);
    this.#isWhole = on.length === 0 && !cases;
  }

  /** @param {number} index */
  wants(index) {
    return this.errors.length === 0 && (this.#cases?.has(index) ?? true);
  }

  /** @param {number} index */
  enter(index) {
    this.#overlaps ||= current >= 0;
    [current, since] = [index, now()];
  }

  leave() {
    if (this.errors.length > 0 && !this.#overlaps) this.#failedCase ??= current;
    if (current >= 0) this.#caseMs[current] = now() - since;
    current = -1;
  }

  /** @param {boolean} hasCases Whether the test loaded as far as to name any. */
  answer(hasCases) {
    if (this.#isWhole && !exists(FILES.work)) append(FILES.work, String(work));
    const failure = hasCases ? "fail" : "broken";
    const status = work > limit ? "endless" : this.errors.length > 0 ? failure : "pass";
    // Among cases that run side by side, there is no telling which one reached a place.
    const places = Object.entries(reach ?? {}).map(([place, cases]) => [place, this.#overlaps ? [-1] : cases]);
    const probe = reach && { caseMs: Array.from(this.#caseMs, (time) => time ?? 0), reach: Object.fromEntries(places) };
    [first, second, limit, reach] = [-1, -1, Infinity, undefined];
    sendAnswer({ status, output: this.errors.join("\n").slice(0, 4096), failedCase: this.#failedCase, probe });
  }
}
