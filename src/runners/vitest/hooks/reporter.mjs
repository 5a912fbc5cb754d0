// @ts-check
/** @import { FileRun } from "../../javascript/hooks/schedule.mjs" */
/** @import { TestModule, Vitest } from "./types.ts" */
import { performance } from "node:perf_hooks";
import process from "node:process";
import { format } from "node:util";
import { send } from "../../javascript/hooks/channel.mjs";
import { caseOf } from "../../javascript/hooks/outcomes.mjs";
import { finished, started } from "../../javascript/hooks/schedule.mjs";
import {
  checkUnhandledErrors,
  noteEnd,
  noteStart,
  sendUnblamed,
  takeOverExitCode,
  unhandledErrorsOf,
} from "./blame.mjs";
import { noMoreCoverage, untilMeasured } from "./coverage.mjs";
import { checkedFiles, executedFiles, takeOverScheduling } from "./scheduling.mjs";
import { entriesOf } from "./tracing.mjs";

const LOG_LIMIT = 64 * 1024;

/** @type {(module: TestModule) => boolean} Such a check fails the run, but not its file. */
const isExtraTypeCheck = (module) => Boolean(module.meta().typecheck) && executedFiles.has(module.moduleId);

export default class ParityReporter {
  #vitest = /** @type {Vitest} */ ({});
  /** @type {Map<string, string>} The end of what each running file has printed. */
  #logs = new Map();
  /** @type {Set<string>} */
  #ended = new Set();

  /** @param {Vitest} vitest */
  onInit(vitest) {
    this.#vitest = vitest;
    takeOverScheduling(vitest);
    takeOverExitCode(vitest);
    // These are the only clue to a file that timed out.
    process.once("exit", () => {
      for (const [id, log] of this.#logs) {
        if (!this.#ended.has(id)) vitest.logger.error(`${vitest.state.idMap.get(id)?.file.name} printed:\n${log}`);
      }
    });
  }

  /** @param {readonly unknown[]} specifications */
  onTestRunStart(specifications) {
    if (specifications.length === 0) send({ type: "tests", tests: [] });
  }

  /** @param {TestModule} module A file that a worker is about to import. */
  onTestModuleQueued(module) {
    if (isExtraTypeCheck(module)) return;
    noteStart(module.moduleId);
    started(module.moduleId);
  }

  /** @param {{ taskId?: string, content: string }} log */
  onUserConsoleLog({ taskId = "", content }) {
    const id = this.#vitest.state.idMap.get(taskId)?.file.id;
    if (id) this.#logs.set(id, ((this.#logs.get(id) ?? "") + content).slice(-LOG_LIMIT));
  }

  /** @param {TestModule} module */
  onTestModuleEnd(module) {
    if (this.#ended.has(module.id)) return;
    this.#ended.add(module.id);
    const cases = [...module.children.allTests()].map((test) =>
      caseOf({ fullName: test.fullName, status: test.result().state, duration: test.diagnostic()?.duration })
    );
    const unhandled = unhandledErrorsOf(this.#vitest).filter((error) => error?.VITEST_TEST_PATH === module.moduleId);
    const hasFailed = module.state() === "failed" || unhandled.length > 0;
    const output = hasFailed ? this.#explain(module, unhandled) : "";
    if (!isExtraTypeCheck(module)) {
      noteEnd(module.moduleId, hasFailed);
      checkUnhandledErrors(this.#vitest);
      this.#finish(module, { hasFailed, cases, output, endedAt: performance.now() });
    } else if (hasFailed) {
      this.#vitest.logger.error(output);
      sendUnblamed();
    }
    this.#logs.delete(module.id);
  }

  /**
   * @param {readonly TestModule[]} modules
   * @param {readonly unknown[]} unhandledErrors
   */
  async onTestRunEnd(modules, unhandledErrors) {
    for (const module of modules) if (!/pending|queued/.test(module.state())) this.onTestModuleEnd(module);
    await Promise.all(modules.map(({ moduleId, project }) => noMoreCoverage(moduleId, project.name, false)));
    checkUnhandledErrors(this.#vitest);
    if (unhandledErrors.length > 0) this.#vitest.logger.printUnhandledErrors(unhandledErrors);
  }

  /**
   * @param {TestModule} module
   * @param {FileRun} run
   */
  async #finish({ moduleId, project }, run) {
    const isExecuted = executedFiles.has(moduleId);
    if (isExecuted && !await untilMeasured(moduleId, project.name)) return finished(moduleId, run);
    const entries = isExecuted ? entriesOf(this.#vitest, moduleId) : [];
    // A type error anywhere in the project fails the run.
    if (checkedFiles.has(moduleId)) entries.push(["typeCheck", "project"], ["module", moduleId]);
    const isInexact = Boolean(this.#vitest.config.coverage.ignoreClassMethods?.length);
    finished(moduleId, { ...run, entries, isInexact });
  }

  /**
   * The file's logs and errors, as Vitest prints them.
   * @param {TestModule} module
   * @param {readonly unknown[]} unhandled
   * @returns {string}
   */
  #explain(module, unhandled) {
    const { project, children } = module;
    const { logger } = this.#vitest;
    const failures = [
      ...[module, ...children.allSuites()].map((suite) => ({ name: suite.fullName, errors: suite.errors() })),
      ...[...children.allTests()].filter((test) => test.result().state === "failed")
        .map((test) => ({ name: test.fullName, errors: test.result().errors ?? [] })),
      { name: "Unhandled error", errors: unhandled },
    ];
    const lines = [this.#logs.get(module.id) ?? ""];
    const print = logger.error;
    logger.error = (...parts) => void lines.push(format(...parts));
    try {
      for (const { name, errors } of failures.filter(({ errors }) => errors.length > 0)) {
        lines.push(["FAIL", project.name && `[${project.name}]`, name].filter(Boolean).join(" "));
        for (const error of errors) logger.printError(error, { project });
      }
    } finally {
      logger.error = print;
    }
    return lines.join("\n");
  }
}
