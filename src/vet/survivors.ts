import { join } from "node:path";
import { fileOfTest } from "../ownership/naming.ts";
import { contentHash } from "../system/hashes.ts";
import { comparePaths } from "../system/paths.ts";
import type { MutantResult } from "./results.ts";
import { latestFindings } from "./reuse/records.ts";

/**
 * By source and in line order, the mutants that survived the latest `vet` of some test, and that no test killed. It
 * runs nothing, and leaves out what was found for another content of the source or of the test.
 */
export function readSurvivors(root: string): Map<string, MutantResult[]> {
  const hashes = new Map<string, string | undefined>();
  const hashOf = (path: string): string | undefined =>
    hashes.getOrInsertComputed(path, () => contentHash(join(root, path)));
  const current = [...latestFindings(root)].flatMap(([test, found]) => {
    const isSame = (path: string): boolean => found.hashes[path] === hashOf(path);
    return isSame(fileOfTest(test)) ? found.mutants.filter(({ source }) => isSame(source)) : [];
  });
  const survivors = [...Map.groupBy(current, ({ id }) => id).values()]
    .filter((outcomes) => outcomes.every(({ status }) => status !== "killed"))
    .flatMap((outcomes) => outcomes.find(({ status }) => status === "survived") ?? []);
  return Map.groupBy(
    survivors.sort((left, right) => left.line - right.line || comparePaths(left.after, right.after)),
    ({ source }) => source,
  );
}
