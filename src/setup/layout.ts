import { pathBeneath } from "../system/paths.ts";
import type { Affixes } from "./ecosystem.ts";
import { type Inventory, isBare, type TestFile } from "./inventory.ts";
import { ancestorsOf } from "./packages.ts";
import { isFlat, MIRRORED, type Pairing, pairingsOf, type Pattern } from "./pairing.ts";

/** A less plain choice must pair this much more. */
const FAIR_SHARE = 0.15;
/** A flat pattern must pair far more, because it gives namesakes one owner. */
const FLAT_SHARE = 0.5;
/** A subfolder with this share of the sources may stand for its parent. */
const MAIN_SHARE = 2 / 3;
const MAX_PATTERNS = 3;
const ANY_FOLDER = "*";

/** Where a package keeps its sources, and the patterns that lead from them to its tests. */
export interface Layout {
  readonly sourceFolder: string;
  /** At least one. */
  readonly patterns: readonly Pattern[];
}

/** The layout that pairs the most, or none where no folder holds a source. `usual` serves a package without test files. */
export function chooseLayout(inventory: Inventory, folders: readonly string[], usual: Affixes): Layout | undefined {
  const { sources, tests } = inventory;
  const isCommon = commonPatterns(tests);
  let best: (Layout & { score: number }) | undefined;
  for (const sourceFolder of candidateFolders(folders, sources)) {
    const chosen = choosePairings(
      pairingsOf(sourceFolder, sources, tests).filter(({ pattern, sources }) => sources.size > 1 || isCommon(pattern)),
    );
    // A flat pattern pairs as much from any folder above the right one.
    const score = (countPaired(chosen) + countPaired(chosen.filter(({ pattern }) => !isFlat(pattern)))) / 2;
    if (best && score <= best.score * (1 + FAIR_SHARE)) continue;
    const patterns = chosen.map(({ pattern }) => pattern);
    best = { sourceFolder, patterns: score > 0 ? patterns : [likeliestPattern(sourceFolder, tests, usual)], score };
  }
  return best;
}

/** Each folder is followed by its main subfolder, whose name the tests may drop: `src`, then `src/shop`. */
function candidateFolders(folders: readonly string[], sources: readonly string[]): Set<string> {
  const descend = (folder: string): string[] => {
    const children = childrenOf(folder, sources);
    const main = commonest(children);
    if (main === undefined) return [];
    const share = children.filter((child) => child === main).length / children.length;
    return [folder, ...share >= MAIN_SHARE && !children.includes(folder) ? descend(main) : []];
  };
  const holdsSources = (folder: string): boolean => folder !== "" && childrenOf(folder, sources).length > 0;
  // What lies beside the usual folders may well be built from them. Beside `src` that is likely.
  const largestFolder = folders.some(holdsSources) ? [] : [commonest(childrenOf("", sources)) ?? ""];
  const tried = folders.filter((folder) => folder !== "" || !folders.includes("src") || !holdsSources("src"));
  return new Set(tried.flatMap((folder) => folder === ANY_FOLDER ? largestFolder : folder).flatMap(descend));
}

/** For each source beneath a folder, the subfolder that holds it, or else the folder itself. */
function childrenOf(folder: string, sources: readonly string[]): string[] {
  return sources.flatMap((path) => {
    const inner = pathBeneath(folder, path);
    if (inner === undefined) return [];
    return inner.includes("/") ? path.slice(0, path.length - inner.length + inner.indexOf("/")) : folder;
  });
}

/** Tells the patterns that a fair share of the tests follow. With any other, a single pair is mere chance. */
function commonPatterns(tests: readonly TestFile[]): (pattern: Pattern) => boolean {
  const keyOf = (folder: string, { prefix, suffix }: Affixes): string => [folder, prefix, suffix].join("\0");
  const keys = tests.flatMap((test) => ancestorsOf(test.path).map((folder) => keyOf(folder, test)));
  const followers = Map.groupBy(keys, (key) => key);
  return (pattern) => (followers.get(keyOf(pattern.folder, pattern))?.length ?? 0) >= tests.length * FAIR_SHARE;
}

function choosePairings(pairings: readonly Pairing[]): Pairing[] {
  const [flat = [], mirrored = []] = [true, false].map((wanted) =>
    pairings.filter((p) => isFlat(p.pattern) === wanted)
  );
  let chosen: Pairing[] = [];
  for (const pool of [mirrored, mirrored, mirrored, flat]) {
    const paired = new Set(chosen.flatMap(({ sources }) => [...sources]));
    const gainOf = ({ sources }: Pairing): number => sources.values().filter((s) => !paired.has(s)).toArray().length;
    const next = largest(pool, gainOf);
    const share = pool === flat ? FLAT_SHARE : FAIR_SHARE;
    if (!next || (paired.size > 0 && gainOf(next) < Math.max(2, paired.size * share))) continue;
    const stillNeeded = chosen.filter(({ sources }) => !sources.isSubsetOf(next.sources));
    if (stillNeeded.length < MAX_PATTERNS) chosen = [...stillNeeded, next];
  }
  return chosen;
}

function countPaired(pairings: readonly Pairing[]): number {
  return new Set(pairings.flatMap(({ sources }) => [...sources])).size;
}

/** Where nothing pairs, a new test should go where the others are, and be named like them. */
function likeliestPattern(sourceFolder: string, tests: readonly TestFile[], usual: Affixes): Pattern {
  const named = tests.filter(({ name }) => name !== "");
  const alike = Map.groupBy(named, ({ testFolder, prefix, suffix }) => [testFolder, prefix, suffix].join("\0"));
  const model = largest([...alike.values()], (group) => group.length)?.[0];
  const { prefix, suffix } = model ?? usual;
  const elsewhere = isBare({ prefix, suffix }) ? "tests" : sourceFolder;
  return { folder: (model ?? tests[0])?.testFolder ?? elsewhere, place: MIRRORED, prefix, suffix };
}

function commonest(items: readonly string[]): string | undefined {
  return largest([...Map.groupBy(items, (item) => item).values()], (group) => group.length)?.[0];
}

/** The first of the largest. */
function largest<T>(items: readonly T[], sizeOf: (item: T) => number): T | undefined {
  return items.map((item) => ({ item, size: sizeOf(item) }))
    .reduce<{ item?: T; size: number }>((best, next) => next.size > best.size ? next : best, { size: -1 }).item;
}
