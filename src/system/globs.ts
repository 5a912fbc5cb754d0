// @ts-types="npm:@types/picomatch@4.0.3"
import picomatch from "npm:picomatch@4.0.7";
import { isFile, isInstalledPackages, listFiles } from "./files.ts";
import { joinPath, sortedPaths } from "./paths.ts";

export type PathMatcher = (path: string) => boolean;

/** Matches a path against any of the globs. */
export function globMatcher(globs: readonly string[]): PathMatcher {
  const matches = picomatch([...globs], { dot: true });
  return (path) => matches(path);
}

export function isGlob(text: string): boolean {
  return picomatch.scan(text).isGlob;
}

/** The folder that holds every match of a glob. */
export function globBase(glob: string): string {
  const folders = glob.split("/").slice(0, -1);
  const end = folders.findIndex((folder) => /[*?[{(!]/.test(folder.replace(/\\./g, "")));
  return folders.slice(0, end < 0 ? undefined : end).join("/").replace(/\\(.)/g, "$1");
}

/** Makes a path match only itself when it is put into a glob. */
export function escapeGlob(path: string): string {
  return path.replace(/[\\*?[\]{}()!+@|]/g, "\\$&");
}

/** The files beneath `root` that match, in byte order. Installed packages are left out. */
export function expandGlobs(root: string, globs: readonly string[]): string[] {
  return sortedPaths(globs.flatMap((glob) => {
    if (isFile(`${root}/${glob}`)) return [joinPath(glob)];
    const base = globBase(glob);
    return listFiles(`${root}/${base}`, isInstalledPackages)
      .map((path) => joinPath(base, path))
      .filter(globMatcher([glob]));
  }));
}
