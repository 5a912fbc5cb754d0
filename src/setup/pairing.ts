import { posix } from "node:path";
import { pathBeneath } from "../system/paths.ts";
import type { Affixes } from "./ecosystem.ts";
import type { TestFile } from "./inventory.ts";

/** One way to find a source's test: `folder/place/prefix{name}suffix`. */
export interface Pattern extends Affixes {
  readonly folder: string;
  /** `{dir}`, `{dir}/tests` or the like; or, where the source's folder plays no part, nothing or `**`. */
  readonly place: string;
}

/** A pattern and the sources that it gives an owner. */
export interface Pairing {
  readonly pattern: Pattern;
  readonly sources: Set<string>;
}

export const MIRRORED = "{dir}";

export function isFlat({ place }: Pattern): boolean {
  return !place.startsWith(MIRRORED);
}

/**
 * Every pattern that pairs anything in a source folder. Each test proposes the few patterns that could have led to it,
 * so no test is ever compared with all sources.
 */
export function pairingsOf(sourceFolder: string, sources: readonly string[], tests: readonly TestFile[]): Pairing[] {
  const stems = new Set(sources.flatMap((path) => pathBeneath(sourceFolder, path)?.replace(/\.\w+$/, "") ?? []));
  const byName = Map.groupBy(stems, (stem) => posix.basename(stem));
  const pairings = new Map<string, Pairing>();
  for (const test of tests) {
    const { prefix, suffix, name, testFolder } = test;
    const add = (folder: string, place: string, source: string): void => {
      const key = [folder, place, prefix, suffix].join("\0");
      if (!pairings.has(key)) pairings.set(key, { pattern: { folder, place, prefix, suffix }, sources: new Set() });
      pairings.get(key)!.sources.add(source);
    };
    const namesakes = byName.get(name) ?? [];
    if (namesakes.length === 0) continue;
    for (const [folder, place, dir] of mirrorsOf(test, sourceFolder)) {
      if (stems.has(posix.join(dir, name))) add(folder, place, posix.join(dir, name));
    }
    // A name that several sources share is no evidence for a flat pattern.
    if (namesakes.length > 1 || testFolder === undefined || isLocal(testFolder, sourceFolder)) continue;
    add(test.dir, "", namesakes[0]!);
    add(testFolder, "**", namesakes[0]!);
  }
  return [...pairings.values()];
}

/** The readings of a test's folder as a test root, a place and the source's folder. The plainest come first. */
function* mirrorsOf({ dir, testFolder }: TestFile, sourceFolder: string): Generator<[string, string, string]> {
  const beside = pathBeneath(sourceFolder, `${dir}/`.replace(/^\//, ""))?.replace(/\/$/, "");
  if (beside !== undefined) yield [sourceFolder, MIRRORED, beside];
  if (testFolder === undefined) {
    if (dir === "") yield ["", MIRRORED, ""];
    return;
  }
  const segments = dir.split("/");
  for (let end = testFolder.split("/").length; end <= segments.length && !isLocal(testFolder, sourceFolder); end++) {
    yield [segments.slice(0, end).join("/"), MIRRORED, segments.slice(end).join("/")];
  }
  const inner = pathBeneath(sourceFolder, testFolder);
  if (inner === undefined) return;
  const { dir: sourceDir, base } = posix.parse(inner);
  yield [sourceFolder, `${MIRRORED}/${base}${dir.slice(testFolder.length)}`, sourceDir];
}

/** A test folder deep among the sources serves only its neighbours. */
function isLocal(testFolder: string, sourceFolder: string): boolean {
  return pathBeneath(sourceFolder, testFolder)?.includes("/") ?? false;
}
