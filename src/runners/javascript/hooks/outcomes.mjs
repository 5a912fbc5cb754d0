// @ts-check
/** @import { CaseResult } from "../../../execution/results.ts" */
/** @import { ReportedCase } from "./types.ts" */

/** The exit code of a framework that found no fault but in its tests. It sets them apart from a failed teardown. */
export const TESTS_FAILED = 86;

/** @type {(reported: ReportedCase) => CaseResult} */
export const caseOf = ({ fullName, status, duration }) => ({
  name: fullName,
  outcome: status === "passed" ? "pass" : status === "failed" ? "fail" : "skip",
  durationMs: duration ?? undefined,
});
