// @ts-check
/** @import { FileResult, Test } from "./types.ts" */
import { untilHeard } from "../../javascript/hooks/channel.mjs";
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
  async onTestFileResult(test, result) {
    const cases = result.testResults.map(({ fullName, status, duration }) => (
      { name: fullName, outcome: caseOutcome(status), durationMs: duration ?? undefined }
    ));
    const hasFailed = result.numFailingTests > 0 || Boolean(result.testExecError);
    const logs = hasFailed ? result.console?.map(({ message }) => message) ?? [] : [];
    finished(test.path, { hasFailed, cases, output: [...logs, result.failureMessage].join("\n") });
    // Jest cannot interrupt a file that it has started in its own process.
    if (hasFailed) await untilHeard();
  }
}
