import { posix } from "node:path";
import type { References } from "../../syntax/outline_types.ts";
import { globMatcher } from "../../system/globs.ts";
import { pathBeneath } from "../../system/paths.ts";
import { folderOf, foldersFrom } from "./disk.ts";
import type { Edges, Project, Resolver } from "./edges.ts";
import { indexOf, lazy } from "./memo.ts";

/** What the go command builds into a package besides Go. */
const FOREIGN_SOURCE = /\.(c|cc|cpp|cxx|h|hh|hpp|m|s|S|f|f90|syso)$/;

interface Modules {
  /** The folders of the modules that are at hand, by their paths. */
  readonly local: ReadonlyMap<string, ReadonlySet<string>>;
  readonly required: ReadonlySet<string>;
}

/** A file of Go depends on the rest of its package, and on the whole of each package that it imports. */
export class GoResolver implements Resolver {
  readonly #project: Project;

  constructor(project: Project) {
    this.#project = project;
  }

  addEdges(path: string, references: References, edges: Edges): void {
    const folder = folderOf(path);
    edges.add("values", this.#filesIn(folder, (name) => isSource(name) || (isTest(path) && isTest(name))));
    edges.add("reads", this.#filesIn(folder, (name) => FOREIGN_SOURCE.test(name)));
    for (const pattern of references["text-glob"] ?? []) edges.add("reads", this.#embedded(folder, pattern));
    const { local, required } = this.#modules();
    for (const name of references.value ?? []) {
      const modules = foldersFrom(name).slice(0, -1);
      const homes = modules.flatMap((module) =>
        [...local.get(module) ?? []].map((home) => this.#project.disk.locate(home, `.${name.slice(module.length)}`))
      );
      const files = homes.flatMap((home) => this.#filesIn(home, isSource));
      edges.add("values", files);
      // Only the standard library has no dot in its first element.
      const isElsewhere = modules.some((module) => required.has(module)) ||
        (homes.length === 0 && !modules.at(-1)?.includes("."));
      edges.isOpen ||= files.length === 0 && !isElsewhere;
    }
  }

  #filesIn(folder: string, matches: (name: string) => boolean): string[] {
    const { disk } = this.#project;
    const names = disk.names(folder).filter((name) => !/^[._]/.test(name) && matches(name));
    return disk.files(names.map((name) => posix.join(folder, name)));
  }

  #embedded(folder: string, pattern: string): string[] {
    const { disk } = this.#project;
    const matches = globMatcher([pattern || ".", `${pattern}/**`]);
    return disk.files(disk.beneath(folder).filter((path) => matches(pathBeneath(folder, path) ?? "")));
  }

  readonly #modules: () => Modules = lazy(() => {
    const { disk, cwd, files } = this.#project;
    // A workspace file is often ignored by git, and may stand above the root, as the module may.
    const around = [...foldersFrom(cwd), "..", "../..", "../../.."];
    const manifests = new Set([
      ...files.filter((path) => /(^|\/)go\.(mod|work)$/.test(path)),
      ...disk.files(around.flatMap((folder) => ["go.mod", "go.work"].map((name) => posix.join(folder, name)))),
    ]);
    const local: [string, string][] = [];
    const required = new Set<string>();
    for (const manifest of manifests) {
      const folder = folderOf(manifest);
      for (const line of disk.text(manifest).split("\n")) {
        const words = line.replace(/\/\/.*|"/g, "").trim().replace(/^(require|replace|use)\s+/, "").split(/\s+/);
        const [first = "", second = "", last = ""] = [words[0], words[1], words.at(-1)];
        if (first === "module") local.push([second, folder]);
        else if (/^v\d/.test(second)) required.add(first);
        if (!/^(\.\.?(\/|$)|\/)/.test(last)) continue;
        if (words.includes("=>")) local.push([first, disk.locate(folder, last)]);
        else manifests.add(disk.locate(folder, `${last}/go.mod`));
      }
    }
    return { local: indexOf(local), required };
  });
}

function isTest(name: string): boolean {
  return name.endsWith("_test.go");
}

function isSource(name: string): boolean {
  return name.endsWith(".go") && !isTest(name);
}
