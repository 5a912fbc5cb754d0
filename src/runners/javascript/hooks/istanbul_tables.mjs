// @ts-check
// Applies each script's source map once. A test's lines are then a look-up.
/** @import { IstanbulFile, IstanbulFiles, Remap, SourceLines } from "./types.ts" */
/** @typedef {[key: number, line: number]} Place */
/** @typedef {{ path: string, executable: number[], statements: Place[], functions: Place[] }} SourceTable */
import { ascending, linesOfMap } from "./lines.mjs";

/** @type {Map<string, SourceTable[] | undefined>} */
const tables = new Map();

/**
 * Remaps a script with each statement's key in place of its count. Istanbul adds the counts of statements that land
 * on one location, and adding text keeps every key. Gives `undefined` if the keys did not survive.
 * @type {(name: string, script: IstanbulFile, remap: Remap) => Promise<SourceTable[] | undefined>}
 */
const probe = async (name, script, remap) => {
  /** @type {(counts: object) => Record<string, string>} */
  const keysOf = (counts) => Object.fromEntries(Object.keys(counts).map((key) => [key, `,${key}`]));
  const withoutBranches = { ...script, s: keysOf(script.s), f: keysOf(script.f), branchMap: {}, b: {} };
  const map = await remap({ [name]: withoutBranches });
  const sources = [];
  for (const path of map.files()) {
    const { statementMap, s, fnMap, f } = map.fileCoverageFor(path);
    const statements = placesOf(
      Object.entries(statementMap).map(([index, { start }]) => [s[Number(index)], start.line]),
    );
    const functions = placesOf(Object.entries(fnMap).map(([index, { loc }]) => [f[Number(index)], loc.start.line]));
    if (!statements || !functions) return undefined;
    sources.push({ path, executable: ascending(statements.map(([, line]) => line)), statements, functions });
  }
  // Istanbul drops a script with no statement to map, but it is known to have nothing to execute.
  return sources.length > 0 ? sources : [{ path: script.path, executable: [], statements: [], functions: [] }];
};

/** @type {(mapped: [keys: unknown, line: number][]) => Place[] | undefined} */
const placesOf = (mapped) => {
  if (mapped.some(([keys]) => typeof keys !== "string")) return undefined;
  return mapped.flatMap(([keys, line]) =>
    String(keys).split(",").slice(1).map((key) => /** @type {Place} */ ([Number(key), line]))
  );
};

/** @type {(places: Place[], counts: IstanbulFile["s"]) => number[]} */
const linesThatRan = (places, counts) => ascending(places.filter(([key]) => counts[key]).map(([, line]) => line));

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
    for (const { path, executable, statements, functions } of table) {
      const [covered, entered] = [linesThatRan(statements, script.s), linesThatRan(functions, script.f)];
      sources.set(path, { path, executable, covered, entered });
    }
  }
  return [...sources.values()];
};
