// @ts-check
/** @import { CoverageMap, IstanbulFile, SourceLines } from "./types.ts" */
import { normalize } from "node:path";
import { send } from "./channel.mjs";

// Paths are normalized where they are keys: on Windows, a framework spells one file with either slash.
/** @type {WeakMap<object, number[]>} */
const executableLines = new WeakMap();
/** @type {Map<string, readonly number[]>} What Parity last heard of each source. */
const described = new Map();
/** @type {Map<string, Record<string, readonly number[]>>} By test and source, until the test is reported. */
const functions = new Map();
/** @type {Set<string>} Sources that tests outside this run are thought to load. */
let loadedElsewhere = new Set();
/** @type {string[]} */
const postponed = [];

/** @type {(lines: Iterable<number>) => number[]} */
export const ascending = (lines) => [...new Set(lines)].sort((left, right) => left - right);

/** @type {(file: IstanbulFile) => SourceLines} As in Istanbul's reports, a statement counts for its first line. */
export const linesOfFile = ({ path, statementMap, s, fnMap, f }) => {
  const executable = executableLines.get(statementMap) ??
    ascending(Object.values(statementMap).map(({ start }) => start.line));
  executableLines.set(statementMap, executable);
  const covered = [];
  for (const key in s) {
    const statement = s[key] ? statementMap[key] : undefined;
    if (statement) covered.push(statement.start.line);
  }
  const entered = Object.entries(fnMap).filter(([key]) => f[Number(key)]).map(([, { loc }]) => loc.start.line);
  return { path, executable, covered: ascending(covered), entered: ascending(entered) };
};

/** @type {(map: CoverageMap) => SourceLines[]} */
export const linesOfMap = (map) => map.files().map((path) => linesOfFile(map.fileCoverageFor(path)));

/** @type {(path: string) => boolean} */
const isDescribed = (path) => described.has(normalize(path));

/** @type {(paths: readonly string[]) => void} */
export const expectLoaded = (paths) => void (loadedElsewhere = new Set(paths.map((path) => normalize(path))));

/** @type {(sources: Iterable<string>) => string[]} Those that no test loads, in this run or outside it. */
export const unloadedOf = (sources) =>
  [...sources].filter((path) => !isDescribed(path) && !(loadedElsewhere.has(normalize(path)) && postponed.push(path)));

/** @type {(sources: readonly SourceLines[]) => void} */
const describe = (sources) => {
  for (const { path, executable } of sources) {
    if (described.get(normalize(path)) !== executable) send({ type: "source", path, executable });
    described.set(normalize(path), executable);
  }
};

/** @type {(test: string, sources: readonly SourceLines[]) => void} */
export const sendCovered = (test, sources) => {
  describe(sources);
  send({ type: "covered", test, files: Object.fromEntries(sources.map(({ path, covered }) => [path, covered])) });
  const known = functions.get(test) ?? {};
  for (const { path, entered } of sources) known[path] = ascending([...known[path] ?? [], ...entered]);
  functions.set(test, known);
};

/** @type {(test: string) => Record<string, readonly number[]>} */
export const takeEntered = (test) => {
  const known = functions.get(test) ?? {};
  functions.delete(test);
  return known;
};

/**
 * Ends the run's coverage with the sources that no test loaded. Istanbul drops those of `instrumented` that have
 * nothing to execute.
 * @type {(unloaded: CoverageMap, instrumented: readonly string[]) => void}
 */
export const sendUnloaded = (unloaded, instrumented) => {
  describe(linesOfMap(unloaded).filter(({ path }) => !isDescribed(path)));
  describe(
    instrumented.filter((path) => !isDescribed(path)).map((path) => ({
      path,
      executable: [],
      covered: [],
      entered: [],
    })),
  );
  send({ type: "complete", postponed });
};
