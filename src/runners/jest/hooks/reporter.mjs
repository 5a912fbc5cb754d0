// @ts-check
/** @import { Test } from "./types.ts" */
import { send } from "../../javascript/hooks/channel.mjs";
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

  /**
   * @param {unknown} _contexts
   * @param {{ snapshot: { failure: boolean, filesRemoved: number } }} results It counts obsolete files as removed.
   */
  onRunComplete(_contexts, { snapshot }) {
    if (snapshot.failure && snapshot.filesRemoved > 0) send({ type: "unblamed" });
  }
}
