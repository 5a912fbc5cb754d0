import { basename, dirname, join, resolve } from "node:path";
import { unlessMissing } from "../../system/errors.ts";
import { entriesOf, exists, isDirectory, isEnvironment, isFile, realPathIfPresent } from "../../system/files.ts";
import { foldersUpFrom, homeFolder, isWithin, relativePath } from "../../system/paths.ts";
import { TEMPORARY_NAME } from "../../system/temporary.ts";

/** Tools make these again, and some of them would serve the code from before a mutation. */
const CACHES = /^(\.parity|__pycache__|\.(pytest|mypy|ruff)_cache|\.phpunit\.(result\.)?cache|\.nyc_output)$/;
const PACKAGE_CACHES = /^\.(cache|vite|vite-temp|vitest)$/;
/** A folder above the project that holds one of these may be part of how it builds. */
const TOP_MARKS = [".git", "node_modules", "package.json", "deno.json", "deno.jsonc", "go.work", "go.mod"];
/** With these and a pointer to the objects, git reads as usual but cannot change the user's repository. */
const GIT_STATE = ["HEAD", "refs", "packed-refs", "index", "shallow"];
const MAX_IGNORED = { files: 20_000, bytes: 256 * 2 ** 20 };

/** What a copy holds at an absolute path of the original. */
export type Entry =
  | { readonly kind: "folder" }
  | { readonly kind: "file"; readonly size: number; readonly stamp: string }
  | { readonly kind: "text"; readonly text: string }
  /** An inner link leads to the copy of its target. */
  | { readonly kind: "link"; readonly target: string; readonly isInner: boolean };

/** How to copy a project. */
export interface Tree {
  readonly root: string;
  /** The highest folder that the copy has a counterpart of. */
  readonly top: string;
  /** Each folder comes before what it holds. */
  readonly entries: ReadonlyMap<string, Entry>;
  /** What git ignores and is too large to copy. */
  readonly oversized: readonly string[];
}

/** Changes when a file is written. */
export function stampOf(info: Deno.FileInfo | undefined): string {
  return `${info?.size} ${info?.mtime?.getTime()} ${info?.ctime?.getTime()}`;
}

/**
 * Plans a copy of all that lies in the project, since tests may write to any of it. Only installed packages and what
 * lies beside the project are linked. `tracked` are the project paths that must be copied whatever their size, and
 * `hidden` are absolute paths to leave out.
 */
export function readTree(root: string, tracked: readonly string[], hidden: readonly string[] = []): Tree {
  const above = foldersUpFrom(root).slice(1, -1).filter((folder) => folder !== homeFolder());
  const repository = [root, ...above].find((folder) => exists(join(folder, ".git")));
  const top = repository ?? above.findLast((folder) => TOP_MARKS.some((mark) => exists(join(folder, mark)))) ?? root;
  const kept = new Set(tracked.flatMap((path) => foldersUpFrom(path)).map((path) => join(root, path)));
  const isHidden = new Set(hidden);
  const holdsHidden = new Set(hidden.flatMap((path) => foldersUpFrom(path)));
  const entries = new Map<string, Entry>();
  const oversized: string[] = [];

  const isNeighbour = (path: string): boolean =>
    !isWithin(root, path) && !isWithin(path, root) && !isWithin(join(top, ".git"), path);
  const link = (path: string): void => {
    const target = realPathIfPresent(path) ?? resolve(dirname(path), Deno.readLinkSync(path));
    const isInner = target !== path && isWithin(root, target) &&
      !/(^|\/)node_modules\//.test(relativePath(root, target));
    entries.set(path, { kind: "link", target, isInner });
  };
  // A workspace's own packages are links in here, and must lead into the copy.
  const addPackages = (folder: string): void => {
    entries.set(folder, { kind: "folder" });
    for (const { name } of entriesOf(folder).filter(({ name }) => !PACKAGE_CACHES.test(name))) {
      const path = join(folder, name);
      (/^(@|\.bin$)/.test(name) && isDirectory(path) ? addPackages : link)(path);
    }
  };
  const addRepository = (folder: string): void => {
    if (!isDirectory(join(folder, "objects"))) return;
    for (const inner of ["", "objects", "objects/info"]) entries.set(join(folder, inner), { kind: "folder" });
    entries.set(join(folder, "objects/info/alternates"), { kind: "text", text: `${join(folder, "objects")}\n` });
    for (const name of GIT_STATE) add(join(folder, name));
  };
  const add = (path: string): void => {
    const name = basename(path);
    const info = unlessMissing(() => Deno.lstatSync(path));
    if (!info || isHidden.has(path) || TEMPORARY_NAME.test(name) || (CACHES.test(name) && !kept.has(path))) return;
    if (name === ".git") addRepository(path);
    else if (name === "node_modules" && !(info.isDirectory && kept.has(path)) && isDirectory(path)) addPackages(path);
    else if (info.isSymlink || isNeighbour(path)) link(path);
    else if (info.isDirectory) addFolder(path);
    else if (info.isFile) entries.set(path, { kind: "file", size: info.size, stamp: stampOf(info) });
  };
  const addFolder = (path: string): void => {
    if (isEnvironment(path)) return link(path);
    if (isWithin(root, path) && path !== root && !kept.has(path)) {
      if (isFile(join(path, "CACHEDIR.TAG"))) return;
      // Composer's autoloader finds the sources from its own real path, so it cannot be linked.
      const canLink = !isDirectory(join(path, "composer")) && !holdsHidden.has(path);
      if (kept.has(dirname(path)) && canLink && isOversized(path)) {
        return oversized.push(relativePath(root, path)), link(path);
      }
    }
    entries.set(path, { kind: "folder" });
    for (const { name } of entriesOf(path)) add(join(path, name));
  };
  addFolder(top);
  return { root, top, entries, oversized };
}

function isOversized(folder: string): boolean {
  let [files, bytes] = [0, 0];
  const folders = [folder];
  for (const current of folders) {
    for (const { name, isDirectory } of entriesOf(current)) {
      if (isDirectory) folders.push(join(current, name));
      else bytes += unlessMissing(() => Deno.lstatSync(join(current, name)).size) ?? 0;
      if (++files > MAX_IGNORED.files || bytes > MAX_IGNORED.bytes) return true;
    }
  }
  return false;
}
