import { slugOf } from "../system/hashes.ts";
import type { Found } from "./discovery.ts";

/** How cases are ordered. */
export type Order = "random" | "fingerprint";

/** Shuffles by a hash of each name, so that a narrower run with the same seed keeps the order of what is left. */
export function shuffled<T>(items: readonly T[], seed: number, nameOf: (item: T) => string): T[] {
  return sortedBy(items, (item) => slugOf(`${seed} ${nameOf(item)}`));
}

/**
 * With a seed, shuffles files, the groups within them and the cases within those; without, sorts by fingerprint. Cases
 * with permissions of their own come last, side by side, since each such set needs a process.
 */
export function ordered(cases: readonly Found[], seed: number | undefined): Found[] {
  const all = seed === undefined
    ? sortedBy(cases, ({ test }) => test.fingerprint)
    : shuffled([...Map.groupBy(cases, ({ entry }) => entry)], seed, ([file]) => file)
      .flatMap(([, members]) => shuffledWithin(members, seed, 0));
  return sortedBy(all, ({ test }) => JSON.stringify(test.permissions) ?? "");
}

function shuffledWithin(cases: readonly Found[], seed: number, depth: number): Found[] {
  const children = Map.groupBy(cases, ({ test: { groupPath, file }, index }) => {
    return depth < groupPath.length ? `group ${groupPath[depth]}` : `case ${file} ${index}`;
  });
  return shuffled([...children], seed, ([name]) => name)
    .flatMap(([, members]) => members.length === 1 ? members : shuffledWithin(members, seed, depth + 1));
}

function sortedBy<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  return items.map((item) => ({ item, key: keyOf(item) }))
    .sort((left, right) => Number(left.key > right.key) - Number(left.key < right.key))
    .map(({ item }) => item);
}
