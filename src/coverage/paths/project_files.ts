import { dirname, isAbsolute, posix } from "node:path";
import { unlessUnreadable } from "../../system/errors.ts";
import { isInstalledPackages, listFiles, statusOf } from "../../system/files.ts";
import { fold } from "./spelling.ts";

/** Unlike `getOrInsertComputed`, this forgets what was not found. */
function remembered<T>(memory: Map<string, T>, key: string, find: () => T | undefined): T | undefined {
  const value = memory.get(key) ?? find();
  if (value !== undefined) memory.set(key, value);
  return value;
}

/**
 * What the resolver has learnt of a project's files. One instance serves all the artifacts of a run, so that the
 * project is walked at most once. That a file is missing is never remembered. Locations are absolute, folded paths.
 */
export class ProjectFiles {
  /** The root's location, with a final slash. */
  readonly prefix: string;
  readonly sources: ReadonlySet<string>;
  readonly #files = new Map<string, string>();
  readonly #realPaths = new Map<string, string>();
  readonly #facts = new Map<string, readonly string[]>();
  #byRealPath: Map<string, string[]> | undefined;
  #byName: Map<string, string[]> | undefined;

  /** `root` is a real path. A source in `sources` that is a link gets the coverage reported for its target. */
  constructor(readonly root: string, sources: Iterable<string> = []) {
    this.prefix = fold(`${root}/`);
    this.sources = new Set(sources);
  }

  /** The project path of a location, going by its spelling alone. */
  pathOf(location: string): string | undefined {
    return location.startsWith(this.prefix) ? location.slice(this.prefix.length) : undefined;
  }

  /** The location of the file there, in the Unicode form that the disk uses. */
  fileAt(location: string): string | undefined {
    if (!isAbsolute(location)) return undefined;
    return remembered(this.#files, location, () => this.#formsOf(location).find((form) => statusOf(form)?.isFile));
  }

  /** Whether a folder is there, in any Unicode form. */
  hasFolder(location: string): boolean {
    return this.#formsOf(location).some((form) => statusOf(form)?.isDirectory);
  }

  /** The location with every link followed. */
  realPath(location: string): string {
    const find = (): string | undefined => unlessUnreadable(() => fold(Deno.realPathSync(location)));
    return remembered(this.#realPaths, location, find) ?? location;
  }

  /** The project path of an existing file, which may be spelt through a link to the root or into it. */
  projectPathOf(location: string): string | undefined {
    return this.pathOf(location) ?? this.pathOf(`${this.realPath(dirname(location))}/${posix.basename(location)}`);
  }

  /** The sources that are the same file as the one at a location. */
  sourcesAt(location: string): readonly string[] {
    this.#byRealPath ??= Map.groupBy(this.sources, (source) => this.realPath(this.prefix + source));
    return this.#byRealPath.get(this.realPath(location)) ?? [];
  }

  /** The project paths of the files that have this name. The first call walks the project. */
  named(name: string): readonly string[] {
    this.#byName ??= Map.groupBy(
      listFiles(this.root, (folder) => isInstalledPackages(folder) || !this.#canList(folder)),
      (path) => posix.basename(path).normalize(),
    );
    return this.#byName.get(name.normalize()) ?? [];
  }

  /** What `extract` finds in a file, which is read once. */
  declaredIn(path: string, extract: (text: string) => readonly string[]): readonly string[] {
    const text = (): string => unlessUnreadable(() => Deno.readTextFileSync(this.prefix + path)) ?? "";
    return this.#facts.getOrInsertComputed(path, () => extract(text()));
  }

  #formsOf(location: string): string[] {
    const path = this.pathOf(location) ?? location;
    const start = location.slice(0, location.length - path.length);
    return [...new Set([path, path.normalize("NFC"), path.normalize("NFD")])].map((form) => start + form);
  }

  /** A container's data folder, for one, is often closed to the user. */
  #canList(folder: string): boolean {
    return unlessUnreadable(() => Deno.readDirSync(this.prefix + folder)) !== undefined;
  }
}
