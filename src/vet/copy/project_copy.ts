import { delimiter, dirname, join, resolve, sep } from "node:path";
import type { Surroundings } from "../../runners/sandbox_needs.ts";
import { ParityError, unlessMissing, unlessUnreadable } from "../../system/errors.ts";
import { exists, randomSuffix, realPathIfPresent, remove } from "../../system/files.ts";
import { foldersUpFrom, isWithin, relativePath } from "../../system/paths.ts";
import { platform } from "../../system/platform/platform.ts";
import sitecustomize from "./sitecustomize.py" with { type: "text" };
import { stampOf, type Tree } from "./tree.ts";

/** A private copy of the project, in which tests run and sources are mutated. */
export class ProjectCopy implements Disposable {
  /** Holds the copy, and what its runners write. */
  readonly folder: string;
  /** The counterpart of the project's root. */
  readonly root: string;
  /** Whether the project was edited between the reading of its tree and the making of this copy. */
  readonly isOutdated: boolean;
  readonly #tree: Tree;
  readonly #hidden: Surroundings["hidden"];
  #lastWrite = 0;

  constructor(tree: Tree, parent: string, hidden?: Surroundings["hidden"]) {
    this.#tree = tree;
    this.#hidden = hidden;
    this.folder = join(parent, randomSuffix());
    this.root = this.#counterpart(tree.root);
    Deno.mkdirSync(join(this.folder, "python"), { recursive: true });
    Deno.writeTextFileSync(join(this.folder, "python", "sitecustomize.py"), sitecustomize);
    this.isOutdated = !this.#fill();
  }

  /** The variables to lay over the inherited ones, to lead interpreters and tests here and away from the original. */
  variablesOver(inherited: Readonly<Record<string, string>>): Record<string, string> {
    const { PYTHONPATH = "", NODE_PATH = "" } = { ...Deno.env.toObject(), ...inherited };
    const moved = Object.entries(inherited).filter(([, value]) => this.#redirected(value) !== value);
    const pythonPath = [join(this.folder, "python"), ...this.#redirected(PYTHONPATH).split(delimiter)];
    return {
      ...Object.fromEntries(moved.map(([name, value]) => [name, this.#redirected(value)])),
      PARITY_VET_ORIGINAL: this.#tree.root,
      PARITY_VET_COPY: this.root,
      PYTHONPATH: pythonPath.filter(Boolean).join(delimiter),
      ...NODE_PATH && { NODE_PATH: this.#redirected(NODE_PATH) },
    };
  }

  /** What a sandbox must show beside the copy. Links and editable installs lead through the original. */
  get surroundings(): Surroundings {
    return { readable: [join(this.folder, "python"), this.#tree.root], hidden: this.#hidden };
  }

  /** Whether a write to this project path stays in the copy, as it does unless a link leads out. */
  holds(path: string): boolean {
    const nearest = foldersUpFrom(join(this.root, path)).find(exists)!;
    const real = realPathIfPresent(nearest);
    return real !== undefined && isWithin(this.root, real);
  }

  write(path: string, content: Uint8Array): void {
    if (!this.holds(path)) throw new ParityError(`Cannot write ${path} in a copy: it leads out of the project`);
    const spelled = join(this.root, path);
    const file = realPathIfPresent(spelled) ?? spelled;
    const mode = unlessMissing(() => Deno.statSync(file).mode) ?? 0o644;
    Deno.mkdirSync(dirname(file), { recursive: true });
    // The file may be read-only, and Windows could then not set its time.
    remove(file);
    Deno.writeFileSync(file, content, { mode: mode | 0o200 });
    // Bytecode caches take a file of the same size and second to be the same file.
    this.#lastWrite = Math.max(this.#lastWrite, Math.floor(Date.now() / 1000)) + 1;
    Deno.utimeSync(file, this.#lastWrite, this.#lastWrite);
  }

  [Symbol.dispose](): void {
    remove(this.folder);
  }

  /** Moves each path into the project, alone or in a list, an option or a URL, unless the copy leaves it out. */
  #redirected(value: string): string {
    const { root, entries } = this.#tree;
    const paths = new RegExp(
      `(?<=^|[\\s"':;,=]|:/{2,3})${RegExp.escape(root)}(?![^/\\\\\\s"':;,?])([^\\s"':;,?]*)`,
      "g",
    );
    return value.replace(paths, (spelled, rest: string) => {
      const path = resolve(spelled);
      const kind = entries.get(path)?.kind;
      return (kind ? kind !== "link" : !exists(path)) ? this.root + rest : spelled;
    });
  }

  /** The top keeps its name, which a config may spell. */
  #counterpart(path: string): string {
    return join(this.folder, "tree", relativePath(dirname(this.#tree.top), path));
  }

  /** Says whether every file was as the tree has it. */
  #fill(): boolean {
    let isSame = true;
    for (const [path, entry] of this.#tree.entries) {
      const to = this.#counterpart(path);
      if (entry.kind === "folder") Deno.mkdirSync(to, { recursive: true });
      else if (entry.kind === "text") Deno.writeTextFileSync(to, entry.text);
      else if (entry.kind === "link") {
        platform.link(entry.isInner ? this.#counterpart(entry.target) : entry.target, to, entry.target);
      } else {
        const info = unlessMissing(() => (Deno.copyFileSync(path, to), Deno.statSync(path)));
        // Build tools compare these times. Windows copies them, and refuses to set those of a read-only file.
        unlessUnreadable(() => info?.mtime && Deno.utimeSync(to, info.mtime, info.mtime));
        isSame &&= stampOf(info) === entry.stamp || path.includes(`${sep}.git${sep}`);
      }
    }
    return isSame;
  }
}
