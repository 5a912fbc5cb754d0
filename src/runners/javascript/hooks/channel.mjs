// @ts-check
/** @import { RunEvent, Selection } from "./types.ts" */
import { Buffer } from "node:buffer";
import { existsSync, openSync, readFileSync, writeSync } from "node:fs";
import process from "node:process";
import { clearInterval, setInterval } from "node:timers";
import { setTimeout } from "node:timers/promises";

const POLL_MS = 5;

const { PARITY_EVENTS = "", PARITY_SELECTION = "", PARITY_WORKERS } = process.env;
// Tests see the environment of an ordinary run.
for (const name of ["PARITY_EVENTS", "PARITY_SELECTION", "PARITY_WORKERS"]) delete process.env[name];
const events = openSync(PARITY_EVENTS, "a");

export const WORKERS = Number(PARITY_WORKERS);

/** @type {(event: RunEvent) => void} Writes at once, because the next test may never give the thread back. */
export const send = (event) => {
  const bytes = Buffer.from(`${JSON.stringify(event)}\n`);
  for (let written = 0; written < bytes.length;) written += writeSync(events, bytes, written);
};

/** @type {(path: string) => Promise<void>} */
const untilExists = async (path) => {
  while (!existsSync(path)) await setTimeout(POLL_MS);
};

/** @type {(event: RunEvent) => Promise<Selection>} Sends the listing, and waits to hear what to run. */
export const askForSelection = async (event) => {
  send(event);
  await untilExists(PARITY_SELECTION);
  return JSON.parse(readFileSync(PARITY_SELECTION, "utf8"));
};

const stopFile = `${PARITY_SELECTION}.stop`;

/** @type {() => boolean} */
export const isStopping = () => existsSync(stopFile);

/** @type {(stop: () => void) => void} Has Parity call `stop` in place of killing the run, which skips its teardown. */
export const onStop = (stop) => {
  send({ type: "teardown", stopFile });
  const timer = setInterval(() => isStopping() && (clearInterval(timer), stop()), POLL_MS).unref();
};

let files = 0;

/** @type {(purpose: string) => string} A new path in the run's own folder. */
export const privateFile = (purpose) => `${PARITY_SELECTION}.${purpose}.${files++}`;

/** @type {() => Promise<void>} Waits until `isStopping` takes account of every event so far. */
export const untilHeard = async () => {
  const receipt = privateFile("receipt");
  send({ type: "pause", receipt });
  await untilExists(receipt);
};

let turn = Promise.resolve();

/** @type {(work: () => Promise<void>) => Promise<void>} Runs conversions one at a time. A failed one ends the run. */
export const inTurn = (work) =>
  turn = turn.then(() => isStopping() ? undefined : work()).catch((error) =>
    send({ type: "fault", message: String(error?.stack ?? error) })
  );

/** @type {(option: string, thresholds: object | undefined) => void} */
export const noteThresholds = (option, thresholds) => {
  const text = JSON.stringify(thresholds ?? {});
  if (text !== "{}") send({ type: "notice", message: `${option} is not applied, only parity.yaml's rules: ${text}` });
};
