// @ts-check
// Has Jest's coverage reporter convert each test file's data alone, in place of merging, reporting and judging it.
/** @import { CoverageMap } from "../../javascript/hooks/types.ts" */
/** @import { CoverageReporter, FileResult, TestContext } from "./types.ts" */
import { inTurn } from "../../javascript/hooks/channel.mjs";
import { istanbulLines } from "../../javascript/hooks/istanbul_tables.mjs";
import { isDescribed, linesOfMap, sendCovered, sendUnloaded } from "../../javascript/hooks/lines.mjs";
import { v8Lines } from "./v8_lines.mjs";

/**
 * @param {NodeJS.Require} require Loads what the coverage reporter loads.
 * @param {{ new (config: object, context: object): CoverageReporter, prototype: CoverageReporter }} Reporter
 */
export function takeOverCoverage(require, Reporter) {
  const { prototype } = Reporter;
  const collect = prototype.onTestResult;

  prototype.onTestResult = function (test, result) {
    /** @type {<Count>(part: object) => Promise<CoverageMap<Count>>} */
    const convert = async (part) => {
      const fresh = new Reporter(this._globalConfig, this._context);
      collect.call(fresh, test, /** @type {FileResult} */ (part));
      return (await fresh._getCoverageResult()).map;
    };
    const { coverage = {}, v8Coverage } = result;
    // Jest keeps every result to the end of the run.
    result.v8Coverage = undefined;
    return inTurn(async () => {
      const sources = v8Coverage
        ? await v8Lines(v8Coverage, require) ?? linesOfMap(await convert({ v8Coverage }))
        : await istanbulLines(coverage, test.context.config.id, (coverage) => convert({ coverage }));
      sendCovered(test.path, sources);
    });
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

/** @type {(context: TestContext) => TestContext} */
const withoutLoadedFiles = ({ config, hasteFS }) => ({
  config,
  hasteFS: {
    matchFilesWithGlob: (globs, root) =>
      [...hasteFS.matchFilesWithGlob(globs, root)].filter((path) => !isDescribed(path)),
  },
});
