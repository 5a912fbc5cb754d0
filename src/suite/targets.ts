import { basename, dirname, isAbsolute, join, parse, posix, resolve, sep } from "node:path";
import { UsageError } from "../execution/usage_error.ts";
import { ParityError } from "../system/errors.ts";
import { isDirectory, isFile, isInstalledPackages, listFiles } from "../system/files.ts";
import { escapeGlob, expandGlobs, globMatcher, isGlob } from "../system/globs.ts";
import { relativePath, sortedPaths } from "../system/paths.ts";

const TEST_NAME = /[._]test\.[cm]?[jt]sx?$/;

/** The files to load, in byte order, each with the lines that choose among its cases, if any do. */
export type Targets = ReadonlyMap<string, readonly number[] | undefined>;

/** Resolves files, folders, globs and `path:LINE` against the working folder. Without any, `include` chooses. */
export function targetsOf(root: string, paths: readonly string[], include: readonly string[]): Targets {
  if (paths.length === 0) {
    const files = expandGlobs(root, include);
    if (files.length > 0) return new Map(files.map((file) => [file, undefined]));
    const hint = "Name the files to run, or set run.include in parity.yaml.";
    throw new ParityError(`No test file in ${root} matches ${include.join(", ")}`, { hint });
  }
  const targets = paths.flatMap((path): { file: string; line?: number }[] => {
    const [, file, line] = /^(.+):(\d+)$/s.exec(isFile(path) ? "" : path) ?? [];
    if (file === undefined) return filesAt(root, path, include).map((file) => ({ file }));
    if (!isFile(file)) throw new UsageError(`Cannot run "${path}": there is no file at ${resolve(file)}`);
    return [{ file: fileOf(root, file), line: Number(line) }];
  });
  const byFile = Map.groupBy(targets, ({ file }) => file);
  return new Map(
    sortedPaths(byFile.keys()).map((file) => {
      const lines = byFile.get(file)!.map(({ line }) => line);
      return [file, lines.every((line) => line !== undefined) ? lines : undefined];
    }),
  );
}

function filesAt(root: string, path: string, include: readonly string[]): string[] {
  // On Windows a backslash escapes nothing.
  const glob = path.replaceAll(sep, "/");
  let files: string[] = [];
  if (isFile(path)) files = [fileOf(root, path)];
  else if (isDirectory(path)) {
    const isIncluded = globMatcher(include);
    files = listFiles(path, isInstalledPackages).map((file) => fileOf(root, join(path, file)))
      .filter((file) => TEST_NAME.test(file) || isIncluded(file));
  } else if (isGlob(glob)) {
    const top = parse(resolve(path)).root;
    const from = isAbsolute(path) ? "" : escapeGlob(relativePath(top, Deno.cwd()));
    const whole = posix.join(from, glob.slice(parse(path).root.length));
    files = expandGlobs(top, [whole]).map((file) => fileOf(root, join(top, file)));
  }
  if (files.length === 0) throw new ParityError(`No test file matches "${path}"`);
  return files;
}

/** The project may be reached through a link, as /tmp is on macOS. */
function fileOf(root: string, path: string): string {
  return relativePath(root, join(Deno.realPathSync(dirname(path)), basename(path)));
}
