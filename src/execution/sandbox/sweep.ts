import { join } from "node:path";
import { unlessMissing } from "../../system/errors.ts";
import { remove } from "../../system/files.ts";
import { isWithin } from "../../system/paths.ts";
import { realPathOf, visibleEntries } from "./host.ts";
import { firstLinkOn } from "./mounts.ts";

/** Parity reads and writes no deeper than this in a runner's folders. Build tools keep links of their own further down. */
const DEPTH = 3;

/**
 * What a test could leave in a folder to turn Parity's own file access against the machine: a link that leads out of
 * it, and a pipe, which would block a read for ever. Each path comes with its target.
 */
export function trapsIn(folder: string, depth: number = DEPTH, top: string = folder): [string, string][] {
  return visibleEntries(folder).flatMap(({ name, isFile, isDirectory, isSymlink }): [string, string][] => {
    if (isFile) return [];
    const path = join(folder, name);
    if (isDirectory) return depth > 1 ? trapsIn(path, depth - 1, top) : [];
    const target = isSymlink && realPathOf(path) || "/";
    return isWithin(top, target) ? [] : [[path, target]];
  });
}

/** Removes a folder's traps, but for those that Parity itself made. */
export function sweep(folder: string, own: ReadonlyMap<string, string> = new Map()): void {
  for (const [path, target] of trapsIn(folder)) if (own.get(path) !== target) remove(path);
}

/** Leaves only a plain file, or a folder that leads nowhere else, at the real path of an artifact. */
export function sweepOutput(path: string): void {
  // Whether the link is the artifact or a folder on the way, nothing behind it is ours to remove.
  const link = firstLinkOn(path);
  if (link !== undefined) return remove(link);
  const info = unlessMissing(() => Deno.lstatSync(path));
  if (info?.isDirectory) { for (const [trap] of trapsIn(path, Infinity)) remove(trap); }
  else if (!info?.isFile) remove(path);
}
