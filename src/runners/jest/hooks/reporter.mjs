// @ts-check
/** @import { FileResult, Test } from "./types.ts" */
import { caseOutcome } from "../../javascript/hooks/outcomes.mjs";
import { finished, started } from "../../javascript/hooks/schedule.mjs";

export default class ParityReporter {
  /** @param {Test} test */
  onTestFileStart(test) {
    started(test.path);
  }

  /**
   * @param {Test} test
   * @param {FileResult} result
   */
  onTestFileResult(test, result) {
    const cases = result.testResults.map(({ fullName, status, duration }) => (
      { name: fullName, outcome: caseOutcome(status), durationMs: duration ?? undefined }
    ));
    const hasFailed = result.numFailingTests > 0 || Boolean(result.testExecError);
    const logs = hasFailed ? result.console?.map(({ message }) => message) ?? [] : [];
    finished(test.path, { hasFailed, cases, output: [...logs, result.failureMessage].join("\n") });
  }
}
