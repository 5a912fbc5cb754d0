// @ts-check
// Parses and maps each script once. The converter gives a statement the count that V8 has at one offset, so a
// conversion in which each offset counts itself shows where to look for every test.
/** @import { IstanbulFile, V8Function } from "../../javascript/hooks/types.ts" */
/** @import { RemapV8, Script } from "./types.ts" */

/** A probe's count is `offset * STRIDE + 1`, which a sum of several counts is not. */
const STRIDE = 16;

/** @type {Map<string, { code: string, table: Promise<IstanbulFile[] | undefined> }>} */
const tables = new Map();
/** The count at each offset of the script in hand. */
let counts = new Uint32Array(0);

/**
 * The converter's files, with each statement's and function's offset in place of its count, or `undefined` if that cannot be read.
 * @type {(url: string, script: Script, remap: RemapV8) => Promise<IstanbulFile[] | undefined>}
 */
const probe = async (url, script, remap) => {
  const ranges = [];
  // A statement starts at a word or at punctuation.
  for (const { index, 0: token } of script.code.matchAll(/(?:\w+|\S)\s*/g)) {
    ranges.push({ startOffset: index, endOffset: index + token.length, count: index * STRIDE + 1 });
  }
  const files = Object.values(await remap(url, 0, script, [{ ranges }]));
  const probed = files.flatMap(({ s, f }) => [...Object.values(s), ...Object.values(f)]);
  if (probed.some((count) => count % STRIDE !== 1)) return undefined;
  /** @type {(counts: IstanbulFile["s"]) => number[]} */
  const offsetsOf = (counts) => Object.values(counts).map((count) => (count - 1) / STRIDE);
  return files.map(({ path, statementMap, s, fnMap, f }) => (
    { path, statementMap: Object.values(statementMap), s: offsetsOf(s), fnMap: Object.values(fnMap), f: offsetsOf(f) }
  ));
};

/** @type {(functions: V8Function[], length: number) => void} As in the converter, the narrowest range decides. */
const paint = (functions, length) => {
  if (counts.length < length) counts = new Uint32Array(length);
  counts.fill(0, 0, length);
  const ranges = functions.flatMap(({ ranges }) => ranges).sort((left, right) =>
    (right.endOffset - right.startOffset) - (left.endOffset - left.startOffset) || left.endOffset - right.endOffset
  );
  for (const { count, startOffset, endOffset } of ranges) counts.fill(count, startOffset, endOffset);
};

/** @type {(scope: string, remap: RemapV8) => RemapV8} Gives what `remap` would, but no branches. */
export const remapByTable = (scope, remap) => async (url, wrapperLength, script, functions) => {
  const id = `${scope}\0${url}`;
  if (tables.get(id)?.code !== script.code) tables.set(id, { code: script.code, table: probe(url, script, remap) });
  const table = await tables.get(id)?.table;
  if (!table) return await remap(url, wrapperLength, script, functions);

  const shift = wrapperLength || 0;
  paint(functions, shift + script.code.length);
  /** @type {(offsets: IstanbulFile["s"]) => number[]} */
  const countsAt = (offsets) => Object.values(offsets).map((offset) => counts[shift + offset] ?? 0);
  return Object.fromEntries(
    table.map((file) => [file.path, { ...file, s: countsAt(file.s), f: countsAt(file.f), branchMap: {}, b: {} }]),
  );
};
