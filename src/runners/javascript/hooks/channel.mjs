// @ts-check
/** @import { RunEvent } from "./types.ts" */
import { Buffer } from "node:buffer";
import { existsSync, openSync, readFileSync, writeSync } from "node:fs";
import process from "node:process";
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

/** @type {(event: RunEvent) => Promise<Set<string>>} Sends the listing, and waits for the paths to run. */
export const askForSelection = async (event) => {
  send(event);
  while (!existsSync(PARITY_SELECTION)) await setTimeout(POLL_MS);
  return new Set(JSON.parse(readFileSync(PARITY_SELECTION, "utf8")));
};

let turn = Promise.resolve();

/** @type {(work: () => Promise<void>) => Promise<void>} Runs conversions one at a time. A failed one ends the run. */
export const inTurn = (work) =>
  turn = turn.then(work).catch((error) => send({ type: "fault", message: String(error?.stack ?? error) }));

/** @type {(option: string, thresholds: object | undefined) => void} */
export const noteThresholds = (option, thresholds) => {
  const text = JSON.stringify(thresholds ?? {});
  if (text !== "{}") send({ type: "notice", message: `${option} is not applied, only parity.yaml's rules: ${text}` });
};
