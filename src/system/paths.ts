import { dirname, isAbsolute, posix, relative, resolve, sep } from "node:path";

/** Orders by UTF-8 bytes, which `<` does not do beyond the Basic Multilingual Plane. */
export function comparePaths(left: string, right: string): number {
  let index = 0;
  while (index < left.length && left.charCodeAt(index) === right.charCodeAt(index)) index++;
  return (left.codePointAt(index) ?? -1) - (right.codePointAt(index) ?? -1);
}

export function sortedPaths(paths: Iterable<string>): string[] {
  return [...new Set(paths)].sort(comparePaths);
}

export function sortedByPath<T>(entries: Iterable<readonly [string, T]>): (readonly [string, T])[] {
  return [...entries].sort(([left], [right]) => comparePaths(left, right));
}

/** Joins parts as users type them (either slash, `./`, outer slashes) into a project path. The root is `""`. */
export function joinPath(...parts: string[]): string {
  const joined = posix.normalize(parts.join("/").replaceAll("\\", "/").replace(/^\/+/, "")).replace(/\/$/, "");
  return joined === "." ? "" : joined;
}

/** The path from one folder to a file, with `/`. */
export function relativePath(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, "/");
}

/** The project path of `path`, which is absolute or relative to `root`; `undefined` if it lies outside. */
export function projectPath(root: string, path: string): string | undefined {
  const inner = relativePath(root, resolve(root, path));
  return inner === ".." || inner.startsWith("../") || isAbsolute(inner) ? undefined : inner;
}

/** Whether an absolute path is `folder` or lies beneath it. */
export function isWithin(folder: string, path: string): boolean {
  return projectPath(folder, path) !== undefined;
}

/** The rest of a project path beneath a project folder, or `undefined` if it lies elsewhere. */
export function pathBeneath(folder: string, path: string): string | undefined {
  if (folder === "") return path;
  return path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : undefined;
}

/** A folder and those above it, nearest first. The last is the top: `/`, or `.` for a relative path. */
export function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];
}

/** An absolute folder and those above it, nearest first, as far as they lie in `root`. */
export function foldersUpTo(root: string, folder: string): string[] {
  return foldersUpFrom(folder).filter((above) => isWithin(root, above));
}

export function homeFolder(): string | undefined {
  return Deno.env.get("HOME") || Deno.env.get("USERPROFILE") || undefined;
}
