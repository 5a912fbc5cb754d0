import { posix } from "node:path";
import { familyOf } from "../../syntax/languages/families.ts";
import type { References } from "../../syntax/outline_types.ts";
import type { Edges, Project, Resolver } from "./edges.ts";
import { indexOf, memoized } from "./memo.ts";

/** For a language whose imports are not read: a file imports each file of its family whose stem it mentions. */
export class MentionResolver implements Resolver {
  readonly #project: Project;

  constructor(project: Project) {
    this.#project = project;
  }

  addEdges(path: string, _references: References, edges: Edges): void {
    const { disk } = this.#project;
    const byStem = this.#filesByStem(familyOf(path) ?? "");
    // A hyphen may join the parts of a file's name, or stand between two names.
    const joined = new Set(disk.text(path).match(/[\p{L}\d_-]+/gu));
    const words = new Set([...joined].flatMap((word) => [word, ...word.split("-")]).map(keyOf));
    // A header stands for the source of the same name, which nothing mentions.
    words.add(stemOf(path));
    for (const word of words) edges.add("values", disk.files([...byStem.get(word) ?? []]));
  }

  readonly #filesByStem: (family: string) => ReadonlyMap<string, ReadonlySet<string>> = memoized((family) =>
    indexOf(this.#project.files.filter((path) => familyOf(path) === family).map((path) => [stemOf(path), path]))
  );
}

/** A file such as `mod.rs` goes by the name of its folder. */
function stemOf(path: string): string {
  const { dir, base } = posix.parse(path);
  return keyOf(/^(mod\.rs|init\.lua|index\.\w+)$/.test(base) ? posix.basename(dir) : /[^.]+/.exec(base)?.[0] ?? "");
}

function keyOf(word: string): string {
  return word.toLowerCase().replace(/[_-]/g, "");
}
