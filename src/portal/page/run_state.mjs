// @ts-check
/** @import { TestResult } from "../../execution/results.ts" */
/** @import { LiveEvent } from "../../record/live_log.ts" */
/** @import { LogPiece } from "../model.ts" */

/** @typedef {{ test: string, startedAt?: number, result?: TestResult, isQuarantined?: boolean }} RunTest */

/**
 * What the log of a `parity test` has said so far.
 * @typedef {object} Run
 * @property {Map<string, RunTest>} tests
 * @property {string[]} notices
 * @property {boolean} isOpen
 * @property {string} unread A line that is not whole yet.
 * @property {number} [startedAt]
 * @property {number} [lastAt]
 * @property {boolean} [passed] Absent if it goes on, or was stopped.
 */

/** @param {LogPiece} piece @param {Run | undefined} before @returns {Run} */
export function foldRun({ text, isFirst, isOpen }, before) {
  /** @type {Run} */
  const run = { ...before && !isFirst ? before : { tests: new Map(), notices: [], unread: "" }, isOpen };
  const lines = (run.unread + text).split("\n");
  run.unread = lines.pop() ?? "";
  for (const line of lines) apply(run, JSON.parse(line));
  return run;
}

/** @param {Run} run @param {LiveEvent} event */
function apply(run, event) {
  run.startedAt ??= event.at;
  run.lastAt = event.at;
  if (event.type === "plan") event.tests.forEach((test) => run.tests.set(test, { test }));
  else if (event.type === "start") run.tests.set(event.test, { test: event.test, startedAt: event.at });
  else if (event.type === "result") run.tests.set(event.result.test, { ...event, test: event.result.test });
  else if (event.type === "retry") run.notices.push(`${event.result.test} failed, and is tried again.`);
  else if (event.type === "notice") run.notices.push(event.message);
  else if (event.type === "verdict") run.passed = event.passed;
}
