import { posix } from "node:path";
import { globBase, globMatcher } from "../system/globs.ts";

/** The files of a test folder, arranged so that no source's glob is tried on all of them. */
export class TestIndex {
  readonly #byFolder = new Map<string, Set<string>>();
  readonly #byName = new Map<string, Set<string>>();
  readonly #matches = new Map<string, string[]>();

  /** `names` are the base names of the sources. */
  constructor(paths: readonly string[], names: readonly string[]) {
    const beginnings = new Set(names.flatMap((name) => name.split("").map((_, end) => name.slice(0, end + 1))));
    for (const name of names) this.#byName.set(name, new Set());
    for (const path of paths) {
      for (let folder = path; folder !== "";) {
        folder = posix.parse(folder).dir;
        this.#byFolder.getOrInsert(folder, new Set()).add(path);
      }
      for (let start = 0; start < path.length; start++) {
        for (let end = start + 1; end <= path.length && beginnings.has(path.slice(start, end)); end++) {
          this.#byName.get(path.slice(start, end))?.add(path);
        }
      }
    }
  }

  /** The files that match a glob. `name` is a source's name that the glob is known to hold. */
  match(glob: string, name?: string): string[] {
    return this.#matches.getOrInsertComputed(glob, () => {
      const beneath = this.#byFolder.get(globBase(glob)) ?? new Set<string>();
      const named = name === undefined ? beneath : this.#byName.get(name) ?? beneath;
      const pool = [...named.size < beneath.size ? named : beneath];
      return pool.length > 0 ? pool.filter(globMatcher([glob])) : [];
    });
  }
}
