// @ts-check
// Has Jest's coverage reporter convert each test file's data alone, in place of merging, reporting and judging it.
/** @import { FileRun } from "../../javascript/hooks/schedule.mjs" */
/** @import { CoverageMap } from "../../javascript/hooks/types.ts" */
/** @import { CoverageReporter, FileResult, TestContext } from "./types.ts" */
import { performance } from "node:perf_hooks";
import { inTurn, send, untilHeard } from "../../javascript/hooks/channel.mjs";
import { istanbulLines } from "../../javascript/hooks/istanbul_tables.mjs";
import { linesOfMap, sendCovered, sendUnloaded, unloadedOf } from "../../javascript/hooks/lines.mjs";
import { caseOf } from "../../javascript/hooks/outcomes.mjs";
import { finished } from "../../javascript/hooks/schedule.mjs";
import { entriesOf } from "./tracing.mjs";
import { v8Lines } from "./v8_lines.mjs";

/**
 * @param {NodeJS.Require} require Loads what the coverage reporter loads.
 * @param {{ new (config: object, context: object): CoverageReporter, prototype: CoverageReporter }} Reporter
 */
export function takeOverCoverage(require, Reporter) {
  const { prototype } = Reporter;
  const collect = prototype.onTestResult;

  prototype.onTestResult = async function (test, result) {
    const run = { ...runOf(result), entries: entriesOf(test.path) };
    // Jest fails the run for an obsolete snapshot, though not its file.
    if (!run.hasFailed && result.snapshot.unchecked > 0) send({ type: "unblamed" });
    /** @type {<Count>(part: object) => Promise<CoverageMap<Count>>} */
    const convert = async (part) => {
      const fresh = new Reporter(this._globalConfig, this._context);
      collect.call(fresh, test, /** @type {FileResult} */ (part));
      return (await fresh._getCoverageResult()).map;
    };
    const { coverage = {}, v8Coverage } = result;
    // Jest keeps every result to the end of the run.
    result.v8Coverage = undefined;
    await inTurn(async () => {
      const sources = v8Coverage
        ? await v8Lines(v8Coverage, require) ?? linesOfMap(await convert({ v8Coverage }))
        : await istanbulLines(coverage, test.context.config.id, (coverage) => convert({ coverage }));
      sendCovered(test.path, sources);
      finished(test.path, run);
    });
    // Jest cannot interrupt a file that it has started in its own process.
    if (run.hasFailed) await untilHeard();
  };

  prototype.onRunComplete = function (contexts) {
    return inTurn(async () => {
      await this._addUntestedFiles([...contexts].map(withoutLoadedFiles));
      /** @type {{ map: CoverageMap }} */
      const { map } = await this._getCoverageResult();
      sendUnloaded(map, this._coverageMap.files());
    });
  };
}

/** @type {(result: FileResult) => FileRun} */
const runOf = (result) => {
  const cases = result.testResults.map(caseOf);
  const hasFailed = result.numFailingTests > 0 || Boolean(result.testExecError);
  const logs = hasFailed ? result.console?.map(({ message }) => message) ?? [] : [];
  return { hasFailed, cases, output: [...logs, result.failureMessage].join("\n"), endedAt: performance.now() };
};

/** @type {(context: TestContext) => TestContext} */
const withoutLoadedFiles = ({ config, moduleMap, hasteFS }) => ({
  config,
  moduleMap,
  hasteFS: {
    matchFilesWithGlob: (globs, root) => unloadedOf(hasteFS.matchFilesWithGlob(globs, root)),
  },
});
