import { basename, dirname, join } from "node:path";
import { ParityError, unlessMissing, unlessUnreadable } from "./errors.ts";
import { comparePaths } from "./paths.ts";
import { platform } from "./platform/platform.ts";

/** A folder that holds one of these is a virtual or a conda environment. */
export const ENVIRONMENT_MARKS: readonly string[] = ["pyvenv.cfg", "conda-meta"];
/** What Composer and Go leave in the `vendor` folders that they fill. */
export const VENDOR_MARKS: readonly string[] = ["autoload.php", "modules.txt"];

const decoder = new TextDecoder();

/** Reads UTF-8 text, without its BOM. */
export function readText(path: string): string {
  return decoder.decode(Deno.readFileSync(path));
}

/** Reads UTF-8 text, and refuses a larger file before it costs any memory. */
export function readBoundedText(path: string, maxMiB: number): string {
  if (Deno.statSync(path).size > maxMiB * 2 ** 20) {
    throw new ParityError(`Cannot read ${path}: it is larger than the limit of ${maxMiB} MiB`);
  }
  return readText(path);
}

export function isFile(path: string): boolean {
  return unlessMissing(() => Deno.statSync(path))?.isFile ?? false;
}

export function isDirectory(path: string): boolean {
  return unlessMissing(() => Deno.statSync(path))?.isDirectory ?? false;
}

/** The status of whatever path a test tried, however odd. */
export function statusOf(path: string, stat = Deno.statSync): Deno.FileInfo | undefined {
  return unlessUnreadable(() => stat(path));
}

/** Whether anything has this name, a broken link included. */
export function exists(path: string): boolean {
  return unlessMissing(() => Deno.lstatSync(path)) !== undefined;
}

export function realPathIfPresent(path: string): string | undefined {
  return unlessMissing(() => Deno.realPathSync(path));
}

/** The entries of a folder; none if it is missing. */
export function entriesOf(folder: string): Deno.DirEntry[] {
  return unlessMissing(() => [...Deno.readDirSync(folder)]) ?? [];
}

/** Removes a file or a tree, if it is there. A link is removed, never followed. */
export function remove(path: string): void {
  try {
    unlessMissing(() => platform.patiently(() => Deno.removeSync(path, { recursive: true })));
  } catch (error) {
    if (!(error instanceof Deno.errors.PermissionDenied) || !Deno.lstatSync(path).isDirectory) throw error;
    // Some tools, Go among them, leave read-only folders.
    Deno.chmodSync(path, 0o700);
    for (const { name } of entriesOf(path)) remove(`${path}/${name}`);
    Deno.removeSync(path);
  }
}

/** Moves a file or a folder, over any file that has the new name. */
export function rename(from: string, to: string): void {
  platform.patiently(() => Deno.renameSync(from, to));
}

export function randomSuffix(): string {
  return crypto.getRandomValues(new Uint8Array(6)).toHex();
}

/** A fresh name beside `path`, for what is to take its place. */
export function stagedPath(path: string): string {
  return `${path}.tmp-${randomSuffix()}`;
}

/** Removes the files and folders that killed writers had staged for `path`. */
export function removeStaged(path: string): void {
  const prefix = `${basename(path)}.tmp-`;
  for (const { name } of entriesOf(dirname(path))) {
    if (name.startsWith(prefix) && /^[0-9a-f]{12}$/.test(name.slice(prefix.length))) remove(join(dirname(path), name));
  }
}

/** Replaces a file in one step, so that a kill leaves the old or the new content. */
export function replaceFile(path: string, text: string): void {
  const staged = stagedPath(path);
  try {
    Deno.writeTextFileSync(staged, text);
    rename(staged, path);
  } finally {
    remove(staged);
  }
}

export function isInstalledPackages(folder: string): boolean {
  return /(^|\/)node_modules$/.test(folder);
}

export function isEnvironment(folder: string): boolean {
  return ENVIRONMENT_MARKS.some((mark) => statusOf(join(folder, mark)));
}

/**
 * Lists the files beneath a folder, relative to it, in byte order. Dot files, dot folders and linked folders are
 * skipped; linked files count.
 */
export function listFiles(folder: string, skipsFolder: (path: string) => boolean = () => false): string[] {
  const files: string[] = [];
  const prefixes = [""];
  for (const prefix of prefixes) {
    for (const entry of entriesOf(`${folder}/${prefix}`)) {
      if (entry.name.startsWith(".")) continue;
      const path = prefix + entry.name;
      if (entry.isDirectory) {
        if (!skipsFolder(path)) prefixes.push(`${path}/`);
      } else if (entry.isFile || isFile(`${folder}/${path}`)) files.push(path);
    }
  }
  return files.sort(comparePaths);
}
