// @ts-check
/** @import { CaseResult } from "../../../execution/results.ts" */
/** @import { ReportedCase } from "./types.ts" */

/** @type {(reported: ReportedCase) => CaseResult} */
export const caseOf = ({ fullName, status, duration }) => ({
  name: fullName,
  outcome: status === "passed" ? "pass" : status === "failed" ? "fail" : "skip",
  durationMs: duration ?? undefined,
});
