// Compares the outlines of two texts.
import { deepEqual, ok } from "node:assert/strict";
import { outlineOf } from "../../src/syntax/outline.ts";

/** The names of the outermost units whose code differs, and `types` if those do. */
export async function changesIn(path, before, after) {
  const [old, now] = [await outlineOf(path, before), await outlineOf(path, after)];
  ok(old.units.length > 0, `no units in ${before}`);
  ok(now.units.length > 0, `no units in ${after}`);
  const within = ({ units }, parent) => [...units.keys()].filter((index) => units[index].parent === parent);
  const compare = (left, right) => {
    if (old.units[left].code !== now.units[right].code) return [old.units[left].name];
    const [olds, nows] = [within(old, left), within(now, right)];
    deepEqual(olds.length, nows.length, "equal code has as many units within it");
    return olds.flatMap((child, index) => compare(child, nows[index]));
  };
  return [...compare(0, 0), ...old.types === now.types ? [] : ["types"]];
}

/** Checks pairs of texts, each of which is put in the place of `…` in `frame`. */
export async function expectChanges(path, frame, expected, pairs) {
  for (const pair of pairs) {
    const [before, after] = pair.map((text) => frame.replace("…", () => text));
    deepEqual(await changesIn(path, before, after), expected, pair.join("  ->  "));
  }
}

export const TOP = ["top level"];

/** One property of each function, by the function's name. */
export async function eachUnit(path, text, key) {
  return Object.fromEntries((await outlineOf(path, text)).units.slice(1).map((unit) => [unit.name, unit[key]]));
}

export async function namesIn(path, text) {
  return (await outlineOf(path, text)).units.slice(1).map(({ name }) => name);
}

export async function expectOpen(path, expected, texts) {
  for (const text of texts) deepEqual((await outlineOf(path, text)).isOpen, expected, text);
}

export async function expectNoUnits(path, texts) {
  for (const text of texts) {
    const { units, isOpen } = await outlineOf(path, text);
    deepEqual({ units, isOpen }, { units: [], isOpen: true }, text.slice(0, 80));
  }
}

export async function referencesIn(path, text) {
  return (await outlineOf(path, text)).references;
}
