import { dirname, join } from "node:path";
import { isFile } from "../../system/files.ts";
import { foldersUpTo, sortedPaths } from "../../system/paths.ts";
import type { Job } from "./protocol.ts";

/** The fewest absolute folders that hold the sources, each widened to its whole package. */
export function sourceFoldersOf(root: string, sources: readonly string[]): string[] {
  const folders = new Set<string>();
  for (let folder of new Set(sources.map((source) => dirname(join(root, source))))) {
    while (folder !== root && isFile(join(dirname(folder), "__init__.py"))) folder = dirname(folder);
    folders.add(folder);
  }
  return sortedPaths(folders).filter((folder) => !foldersUpTo(root, folder).slice(1).some((up) => folders.has(up)));
}

/** Groups the jobs that load the same conftest.py files, in the order of each group's first job. */
export function groupByConftest(root: string, jobs: readonly Job[]): Job[][] {
  const nearest = ({ path }: Job): string | undefined =>
    foldersUpTo(root, dirname(path)).find((folder) => isFile(join(folder, "conftest.py")));
  return [...Map.groupBy(jobs, nearest).values()];
}
