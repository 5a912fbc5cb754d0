// @ts-check
// Applies each script's source map once. A test's lines are then a look-up.
/** @import { IstanbulFile, IstanbulFiles, Remap, SourceLines } from "./types.ts" */
/** @typedef {{ path: string, executable: number[], statements: [key: number, line: number][] }} SourceTable */
import { ascending, linesOfMap } from "./lines.mjs";

/** @type {Map<string, SourceTable[] | undefined>} */
const tables = new Map();

/**
 * Remaps a script with each statement's key in place of its count. Istanbul adds the counts of statements that land
 * on one location, and adding text keeps every key. Gives `undefined` if the keys did not survive.
 * @type {(name: string, script: IstanbulFile, remap: Remap) => Promise<SourceTable[] | undefined>}
 */
const probe = async (name, script, remap) => {
  const s = Object.fromEntries(Object.keys(script.s).map((key) => [key, `,${key}`]));
  const statementsAlone = { ...script, s, fnMap: {}, f: {}, branchMap: {}, b: {} };
  const map = await remap({ [name]: statementsAlone });
  const sources = [];
  for (const path of map.files()) {
    const { statementMap, s } = map.fileCoverageFor(path);
    /** @type {SourceTable["statements"]} */
    const statements = [];
    for (const [index, { start }] of Object.entries(statementMap)) {
      const keys = s[Number(index)];
      if (typeof keys !== "string") return undefined;
      for (const key of keys.split(",").slice(1)) statements.push([Number(key), start.line]);
    }
    sources.push({ path, executable: ascending(statements.map(([, line]) => line)), statements });
  }
  // Istanbul drops a script with no statement to map, but it is known to have nothing to execute.
  return sources.length > 0 ? sources : [{ path: script.path, executable: [], statements: [] }];
};

/**
 * The lines of one test. `scope` names whatever, beside a script's own data, decides its source map.
 * @type {(scripts: IstanbulFiles, scope: string, remap: Remap) => Promise<SourceLines[]>}
 */
export const istanbulLines = async (scripts, scope, remap) => {
  /** @type {Map<string, SourceLines>} */
  const sources = new Map();
  for (const [name, script] of Object.entries(scripts)) {
    const id = `${scope}\0${name}\0${script.hash}`;
    if (!tables.has(id)) tables.set(id, await probe(name, script, remap));
    const table = tables.get(id);
    // Where two scripts share a source, Istanbul's merge is more than a union.
    if (!table || table.some(({ path }) => sources.has(path))) return linesOfMap(await remap(scripts));
    for (const { path, executable, statements } of table) {
      const covered = ascending(statements.filter(([key]) => script.s[key]).map(([, line]) => line));
      sources.set(path, { path, executable, covered });
    }
  }
  return [...sources.values()];
};
