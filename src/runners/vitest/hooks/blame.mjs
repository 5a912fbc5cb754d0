// @ts-check
// Vitest has one exit code for all that fails, so a failed test would hide a failure that is no test's.
/** @import { UnhandledError, Vitest } from "./types.ts" */
import process from "node:process";
import { isStopping, send } from "../../javascript/hooks/channel.mjs";
import { TESTS_FAILED } from "../../javascript/hooks/outcomes.mjs";

/** @type {Map<string | undefined, boolean>} Whether each file that has ended, and is not running again, failed. */
const verdicts = new Map();
let hasCrashed = false;

/** @type {(test: string) => void} A file runs once in each of its projects. */
export const noteStart = (test) => void (verdicts.get(test) || verdicts.delete(test));

/** @type {(test: string, hasFailed: boolean) => void} */
export const noteEnd = (test, hasFailed) => void verdicts.set(test, hasFailed || verdicts.get(test) === true);

/** @type {(test: string) => void} */
export const noteCrash = (test) => {
  hasCrashed = true;
  noteEnd(test, true);
};

/** @type {(vitest: Vitest) => readonly UnhandledError[]} Those that fail the run. */
export const unhandledErrorsOf = ({ config, state }) =>
  config.dangerouslyIgnoreUnhandledErrors ? [] : state.getUnhandledErrors();

/** @type {() => void} What fails in a run that is being stopped is Parity's doing. */
export const sendUnblamed = () => void (isStopping() || send({ type: "unblamed" }));

/** @type {(error: UnhandledError) => boolean} The pool repeats each crash as an error that names no file. */
const isUnblamed = (error) =>
  error?.VITEST_TEST_PATH
    ? verdicts.get(error.VITEST_TEST_PATH) === false
    : !(hasCrashed && String(error?.message).startsWith("[vitest-pool]"));

/** @type {(vitest: Vitest) => void} Called before each result, at which Parity may end the process. */
export const checkUnhandledErrors = (vitest) => {
  if (unhandledErrorsOf(vitest).some(isUnblamed)) sendUnblamed();
};

/** @type {(vitest: Vitest) => void} Gives Vitest's verdict on the run a code of its own, and keeps any other. */
export const takeOverExitCode = (vitest) => {
  const report = vitest.report.bind(vitest);
  const check = vitest._checkUnhandledErrors.bind(vitest);
  /** @type {typeof process.exitCode} */
  let earlier;
  vitest._checkUnhandledErrors = (errors) => {
    earlier = process.exitCode;
    check(errors);
  };
  vitest.report = (event, ...details) => {
    if (event === "onTestRunEnd" && process.exitCode && !earlier) process.exitCode = TESTS_FAILED;
    return report(event, ...details);
  };
};
