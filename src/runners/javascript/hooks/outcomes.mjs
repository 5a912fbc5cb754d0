// @ts-check
/** @type {(status: string) => "pass" | "fail" | "skip"} Reads the status that Jest or Vitest gives a case. */
export const caseOutcome = (status) => status === "passed" ? "pass" : status === "failed" ? "fail" : "skip";
