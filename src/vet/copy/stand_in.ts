import { join } from "node:path";
import type { HiddenFolder } from "../../execution/sandbox/hidden.ts";
import { isInstalledPackages } from "../../system/files.ts";
import { foldersUpFrom, isWithin, relativePath } from "../../system/paths.ts";
import { ProjectCopy } from "./project_copy.ts";
import type { Entry, Tree } from "./tree.ts";

/**
 * Makes, in `parent`, what a sandbox shows in place of the original project: one more copy, through which links and
 * editable installs still find their way. Only what copies link to is the original's own.
 */
export function standInFor({ root, entries }: Tree, parent: string): HiddenFolder {
  const own = [...entries].filter(([path]) => isWithin(root, path));
  const linked = own.flatMap(([path, entry]) =>
    entry.kind === "link" && entry.target === path
      ? join(root, foldersUpFrom(relativePath(root, path)).findLast(isInstalledPackages) ?? relativePath(root, path))
      : []
  );
  // The copies themselves lie in the project if TMPDIR does.
  const except = new Set([...linked, ...isWithin(root, parent) ? [parent] : []]);
  const copied = new Map<string, Entry>();
  for (const [path, entry] of own) {
    if (foldersUpFrom(path).some((folder) => except.has(folder))) continue;
    copied.set(path, entry.kind === "link" ? { ...entry, isInner: false } : entry);
  }
  for (const folder of except) copied.set(folder, { kind: "folder" });
  const { root: standIn } = new ProjectCopy({ root, top: root, entries: copied, oversized: [] }, parent);
  return { path: root, standIn, except: [...except] };
}
