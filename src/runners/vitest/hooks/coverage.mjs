// @ts-check
// Has the coverage provider convert each test file's data alone, so source maps, excludes and ignore hints are its own.
/** @import { CoverageMap, IstanbulFiles } from "../../javascript/hooks/types.ts" */
/** @import { Provider, SuiteRun, Vitest } from "./types.ts" */
import { readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { inTurn } from "../../javascript/hooks/channel.mjs";
import { istanbulLines } from "../../javascript/hooks/istanbul_tables.mjs";
import { linesOfMap, sendCovered, sendUnloaded, unloadedOf } from "../../javascript/hooks/lines.mjs";
import { slashed } from "../../javascript/tracer/wrap.cjs";
import { remapByTable } from "./v8_tables.mjs";

/** @typedef {{ promise: Promise<boolean>, resolve(isMeasured: boolean): void }} Conversion */
/** @type {Map<string, Conversion>} */
const conversions = new Map();

/** @type {(test: string, project: string) => Conversion} */
const conversionOf = (test, project) => {
  const key = `${project}\0${test}`;
  if (!conversions.has(key)) {
    const conversion = /** @type {Conversion} */ ({});
    conversion.promise = new Promise((resolve) => conversion.resolve = resolve);
    conversions.set(key, conversion);
  }
  return /** @type {Conversion} */ (conversions.get(key));
};

/** @type {(test: string, project: string) => Promise<boolean>} Waits for a file's lines. False if none will come. */
export const untilMeasured = (test, project) => conversionOf(test, project).promise;

/** @type {(test: string, project: string, hasEndedWell: boolean) => Promise<void>} A file may have none to send. */
export const noMoreCoverage = async (test, project, hasEndedWell) => {
  await inTurn(() => Promise.resolve(conversionOf(test, project).resolve(hasEndedWell)));
  // A run that is being stopped skips its turns.
  conversionOf(test, project).resolve(false);
};

/** @type {(vitest: Vitest) => void} */
export const takeOverCoverage = (vitest) => {
  const provider = /** @type {Provider} */ (vitest.coverageProvider);
  const generate = /** @type {<Count>(context: { allTestsRun: boolean }) => Promise<CoverageMap<Count>>} */ (
    provider.generateCoverage.bind(provider)
  );
  const remapV8 = provider.remapCoverage?.bind(provider);
  const getUntestedFiles = provider.getUntestedFiles.bind(provider);
  // Otherwise every conversion would also measure the untested files.
  provider.options.cleanOnRerun = true;

  /** @type {(run: SuiteRun) => Promise<void>} */
  const convert = async ({ coverage, testFiles, projectName = "", environment }) => {
    if (!coverage) return;
    const project = vitest.getProjectByName(projectName);
    const scope = `${projectName}\0${environment}`;
    /** @type {<Count>(payload: IstanbulFiles<Count>) => Promise<CoverageMap<Count>>} */
    const remap = (payload) => {
      provider.readCoverageFiles = ({ onFileRead, onFinished }) => {
        onFileRead(payload);
        return onFinished(project, environment);
      };
      return generate({ allTestsRun: false });
    };
    const payload = typeof coverage === "string" ? takeFile(coverage) : coverage;
    if (provider.name === "v8") provider.remapCoverage = remapByTable(scope, remapV8);
    const sources = provider.name === "v8"
      ? linesOfMap(await remap(payload))
      : await istanbulLines(payload, scope, remap);
    for (const test of testFiles.map((name) => slashed(resolve(project.config.root, name)))) {
      sendCovered(test, sources);
      conversionOf(test, projectName).resolve(true);
    }
  };
  provider.onAfterSuiteRun = (run) => void inTurn(() => convert(run));

  provider.generateReports = () => Promise.resolve();
  provider.generateCoverage = async () => {
    await inTurn(async () => {
      provider.readCoverageFiles = () => Promise.resolve();
      provider.remapCoverage = remapV8;
      const unloaded = unloadedOf(await getUntestedFiles([]));
      provider.getUntestedFiles = () => Promise.resolve(unloaded);
      sendUnloaded(await generate({ allTestsRun: true }), provider.name === "istanbul" ? unloaded : []);
    });
    return undefined;
  };
};

/** @type {(path: string) => IstanbulFiles} */
const takeFile = (path) => {
  const text = readFileSync(path, "utf8");
  rmSync(path);
  return JSON.parse(text);
};
