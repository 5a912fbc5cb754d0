// @ts-check
// A test file runs once in each project that includes it, but Parity hears of one start and one result.
/** @import { CaseResult } from "../../../execution/results.ts" */
/** @import { Entry } from "../tracer/types.ts" */
/**
 * @typedef {object} FileRun
 * @property {boolean} hasFailed
 * @property {boolean} [hasCrashed]
 * @property {CaseResult[]} cases
 * @property {string} output
 * @property {number} [endedAt] If it then waited for its coverage.
 * @property {Entry[] | undefined} [entries] Its trace, if its lines have been sent.
 * @property {boolean} [isInexact] Whether its coverage leaves functions out.
 */
import { performance } from "node:perf_hooks";
import { stripVTControlCharacters } from "node:util";
import { askForSelection, send } from "./channel.mjs";
import { expectLoaded, takeEntered } from "./lines.mjs";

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

/** @type {<Run>(runs: Run[], pathOf: (run: Run) => string) => Promise<Run[]>} Lets Parity choose and order the runs. */
export const select = async (runs, pathOf) => {
  const groups = byFile(runs, pathOf);
  const { tests, loaded } = await askForSelection({ type: "tests", tests: [...groups.keys()] });
  for (const [test, { length }] of groups) files.set(test, { expected: length, runs: [] });
  expectLoaded(loaded);
  return tests.flatMap((test) => groups.get(test) ?? []);
};

/** @type {(test: string) => void} */
export const started = (test) => {
  const file = files.get(test);
  if (!file || file.since !== undefined) return;
  file.since = performance.now();
  send({ type: "start", test });
};

/** @type {(test: string, run: FileRun) => void} The result comes last, so that no stop can part a pass from its record. */
export const finished = (test, run) => {
  const file = files.get(test);
  if (!file || (file.runs.push(run) < file.expected && !run.hasCrashed)) return;
  files.delete(test);
  const cases = file.runs.flatMap(({ cases }) => cases);
  const failed = file.runs.filter(({ hasFailed }) => hasFailed);
  const output = stripVTControlCharacters(failed.map(({ output }) => output).join("\n")).trim().slice(-OUTPUT_LIMIT);
  const failure = run.hasCrashed ? "error" : "fail";
  const outcome = failed.length > 0 ? failure : cases.every(({ outcome }) => outcome === "skip") ? "skip" : "pass";
  if (file.runs.every(({ entries }) => entries)) {
    const entries = file.runs.flatMap(({ entries }) => entries ?? []);
    send({
      type: "traced",
      test,
      entries,
      entered: takeEntered(test),
      isInexact: file.runs.some((run) => run.isInexact),
    });
  }
  const now = run.endedAt ?? performance.now();
  send({ type: "result", test, outcome, durationMs: now - (file.since ?? now), cases, output });
};
