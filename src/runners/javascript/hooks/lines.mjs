// @ts-check
/** @import { CoverageMap, IstanbulFile, SourceLines } from "./types.ts" */
import { send } from "./channel.mjs";

/** @type {WeakMap<object, number[]>} */
const executableLines = new WeakMap();
/** @type {Map<string, readonly number[]>} What Parity last heard of each source. */
const described = new Map();

/** @type {(lines: Iterable<number>) => number[]} */
export const ascending = (lines) => [...new Set(lines)].sort((left, right) => left - right);

/** @type {(file: IstanbulFile) => SourceLines} As in Istanbul's reports, a statement counts for its first line. */
export const linesOfFile = ({ path, statementMap, s }) => {
  const executable = executableLines.get(statementMap) ??
    ascending(Object.values(statementMap).map(({ start }) => start.line));
  executableLines.set(statementMap, executable);
  const covered = [];
  for (const key in s) {
    const statement = s[key] ? statementMap[key] : undefined;
    if (statement) covered.push(statement.start.line);
  }
  return { path, executable, covered: ascending(covered) };
};

/** @type {(map: CoverageMap) => SourceLines[]} */
export const linesOfMap = (map) => map.files().map((path) => linesOfFile(map.fileCoverageFor(path)));

/** @type {(path: string) => boolean} */
export const isDescribed = (path) => described.has(path);

/** @type {(sources: readonly SourceLines[]) => void} */
const describe = (sources) => {
  for (const { path, executable } of sources) {
    if (described.get(path) !== executable) send({ type: "source", path, executable });
    described.set(path, executable);
  }
};

/** @type {(test: string, sources: readonly SourceLines[]) => void} */
export const sendCovered = (test, sources) => {
  describe(sources);
  send({ type: "covered", test, files: Object.fromEntries(sources.map(({ path, covered }) => [path, covered])) });
};

/**
 * Ends the run's coverage with the sources that no test loaded. Istanbul drops those of `instrumented` that have
 * nothing to execute.
 * @type {(unloaded: CoverageMap, instrumented: readonly string[]) => void}
 */
export const sendUnloaded = (unloaded, instrumented) => {
  describe(linesOfMap(unloaded).filter(({ path }) => !isDescribed(path)));
  describe(instrumented.filter((path) => !isDescribed(path)).map((path) => ({ path, executable: [], covered: [] })));
  send({ type: "complete" });
};
