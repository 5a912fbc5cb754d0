import { resolve } from "node:path";
import { realPathIfPresent } from "../system/files.ts";
import { pathBeneath, projectPath } from "../system/paths.ts";

/** The sources or tests that a user's path names: a file, a folder of them, or a link to either. */
export function pathsAt(root: string, given: string, known: readonly string[]): string[] {
  const spellings = [given, realPathIfPresent(resolve(root, given)) ?? given]
    .flatMap((spelling) => projectPath(root, spelling) ?? []);
  return known.filter((path) =>
    spellings.some((named) => path === named || path.startsWith(`${named}::`) || pathBeneath(named, path))
  );
}
