import { isAbsolute, posix, resolve } from "node:path";
import { parseJsonc } from "../../syntax/jsonc.ts";
import { readText, VENDOR_MARKS } from "../../system/files.ts";
import { isMapping } from "../../system/json.ts";
import { joinPath, relativePath } from "../../system/paths.ts";
import { memoized } from "./memo.ts";

export type Json = Readonly<Record<string, unknown>>;

const INSTALLED = /(^|\/)(node_modules|site-packages)\/|(^|\/)vendor\/autoload\.php$/;
/** Of folders in a path, and of values in a manifest. More would overflow the stack. */
const MAX_DEPTH = 256;
const MAX_TEXT_BYTES = 16 * 2 ** 20;

/** The folder of a project path. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** A project folder and those above it, nearest first, up to the root or to where it leaves the root's line. */
export function foldersFrom(folder: string): string[] {
  return folder === "" || folder.endsWith("..") ? [folder] : [folder, ...foldersFrom(folderOf(folder))];
}

/** The files around a project, by project paths. Each folder is listed once, which is far quicker than many probes. */
export class Disk {
  readonly #root: string;

  constructor(root: string) {
    this.#root = Deno.realPathSync(root);
  }

  /** The project path of `path`, which is absolute or else relative to the project folder `from`. */
  locate(from: string, path: string): string {
    return isAbsolute(path) ? relativePath(this.#root, path) : joinPath(from || ".", path);
  }

  absolute(path: string): string {
    return resolve(this.#root, path);
  }

  /** The real path of a file, or `undefined` if there is none. */
  file(path: string): string | undefined {
    const [folder, name] = [folderOf(path), path.slice(path.lastIndexOf("/") + 1)];
    const entry = this.#entries(folder).get(name);
    if (entry?.isSymlink) return this.#attempt(path, Deno.statSync)?.isFile ? this.realPath(path) : undefined;
    const real = entry?.isFile ? this.realPath(folder) : undefined;
    return real === "" ? name : real && `${real}/${name}`;
  }

  /** The real paths of those that are files. */
  files(paths: readonly string[]): string[] {
    return paths.flatMap((path) => this.file(path) ?? []);
  }

  /** The names in a folder; none if it is no folder. */
  names(folder: string): string[] {
    return [...this.#entries(folder).keys()];
  }

  has(folder: string, name: string): boolean {
    return this.#entries(folder).has(name);
  }

  /** Whether a project path lies within an installed package. */
  isInstalled(path: string): boolean {
    if (INSTALLED.test(path)) return true;
    return path.includes("vendor/") && foldersFrom(path.split("/", MAX_DEPTH).join("/")).some(this.#isVendored);
  }

  /** A `vendor` folder that no package manager made is the project's own, and may import its sources. */
  readonly #isVendored = (folder: string): boolean =>
    posix.basename(folder) === "vendor" && VENDOR_MARKS.some((mark) => this.has(folder, mark));

  /** The files beneath a folder, to a depth. Linked folders and installed packages are left out. */
  beneath(folder: string, depth: number = Infinity): string[] {
    return [...this.#entries(folder).values()].flatMap(({ name, isDirectory }) => {
      const path = posix.join(folder, name);
      if (!isDirectory) return [path];
      const isLeftOut = name === ".git" || INSTALLED.test(`${name}/`) || this.#isVendored(path);
      return depth > 1 && !isLeftOut ? this.beneath(path, depth - 1) : [];
    });
  }

  readonly realPath: (path: string) => string | undefined = memoized((path) => {
    const real = this.#attempt(path, Deno.realPathSync);
    return real && relativePath(this.#root, real);
  });

  /** The text of a file; `""` if it is missing, or larger than 16 MiB. */
  text(path: string): string {
    if (this.file(path) === undefined) return "";
    return this.#attempt(path, (file) => Deno.statSync(file).size > MAX_TEXT_BYTES ? "" : readText(file)) ?? "";
  }

  /** A manifest, which may hold comments. One that is missing or broken has no keys. */
  readonly json: (path: string) => Promise<Json> = memoized(async (path) => {
    const text = this.text(path);
    try {
      return mappingOf(JSON.parse(text || "{}"));
    } catch {
      return mappingOf(await parseJsonc(text));
    }
  });

  readonly #entries: (folder: string) => ReadonlyMap<string, Deno.DirEntry> = memoized((folder) => {
    if (folder.split("/").length > MAX_DEPTH) return new Map();
    const name = posix.basename(folder);
    const isListed = name === "" || name === ".." || folder.startsWith("../") || this.has(folderOf(folder), name);
    const entries = isListed ? this.#attempt(folder, (path) => [...Deno.readDirSync(path)]) : undefined;
    return new Map(entries?.map((entry) => [entry.name, entry]));
  });

  /** Names come from users' code, so any refusal means what it would to their loader: nothing is there. */
  #attempt<T>(path: string, read: (absolute: string) => T): T | undefined {
    try {
      return read(this.absolute(path));
    } catch {
      return undefined;
    }
  }
}

export function mappingOf(value: unknown): Json {
  return isMapping(value) ? value : {};
}

/** Every string in a value, however it is nested in lists and conditions. */
export function stringsIn(value: unknown, levels: number = MAX_DEPTH): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null || levels === 0) return [];
  return Object.values(value).flatMap((inner) => stringsIn(inner, levels - 1));
}
