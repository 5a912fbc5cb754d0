// @ts-check
// A test file runs once in each project that includes it, but Parity hears of one start and one result.
/** @import { CaseResult } from "../../../execution/results.ts" */
/** @typedef {{ hasFailed: boolean, hasCrashed?: boolean, cases: CaseResult[], output: string }} FileRun */
import { performance } from "node:perf_hooks";
import { stripVTControlCharacters } from "node:util";
import { askForSelection, send } from "./channel.mjs";

const OUTPUT_LIMIT = 256 * 1024;

/** @type {Map<string, { expected: number, since?: number, runs: FileRun[] }>} */
const files = new Map();

/** @type {<Run>(runs: Run[], pathOf: (run: Run) => string) => Map<string, Run[]>} In order of first appearance. */
export const byFile = (runs, pathOf) => {
  const groups = new Map();
  for (const run of runs) groups.set(pathOf(run), [...groups.get(pathOf(run)) ?? [], run]);
  return groups;
};

/** @type {<Run>(runs: Run[], pathOf: (run: Run) => string) => Run[]} Keeps other files off a file's clock. */
export const adjacent = (runs, pathOf) => [...byFile(runs, pathOf).values()].flat();

/** @type {<Run>(runs: Run[], pathOf: (run: Run) => string) => Promise<Run[]>} Lets Parity choose among the runs. */
export const select = async (runs, pathOf) => {
  const groups = byFile(runs, pathOf);
  const selected = await askForSelection({ type: "tests", tests: [...groups.keys()] });
  for (const [test, { length }] of groups) files.set(test, { expected: length, runs: [] });
  return runs.filter((run) => selected.has(pathOf(run)));
};

/** @type {(test: string) => void} */
export const started = (test) => {
  const file = files.get(test);
  if (!file || file.since !== undefined) return;
  file.since = performance.now();
  send({ type: "start", test });
};

/** @type {(test: string, run: FileRun) => void} */
export const finished = (test, run) => {
  const file = files.get(test);
  if (!file || (file.runs.push(run) < file.expected && !run.hasCrashed)) return;
  files.delete(test);
  const cases = file.runs.flatMap(({ cases }) => cases);
  const failed = file.runs.filter(({ hasFailed }) => hasFailed);
  const output = stripVTControlCharacters(failed.map(({ output }) => output).join("\n")).trim().slice(-OUTPUT_LIMIT);
  const failure = run.hasCrashed ? "error" : "fail";
  const outcome = failed.length > 0 ? failure : cases.every(({ outcome }) => outcome === "skip") ? "skip" : "pass";
  const now = performance.now();
  send({ type: "result", test, outcome, durationMs: now - (file.since ?? now), cases, output });
};
