// @ts-check
/** @import { Test } from "./types.ts" */
import { started } from "../../javascript/hooks/schedule.mjs";
import { sendShared } from "./tracing.mjs";

/** Results are reported with the coverage, which Jest hands out after this reporter has had its turn. */
export default class ParityReporter {
  onRunStart() {
    sendShared();
  }

  /** @param {Test} test */
  onTestFileStart(test) {
    started(test.path);
  }
}
