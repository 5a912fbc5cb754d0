import { posix } from "node:path";
import { isCode } from "../../syntax/outline.ts";
import type { References } from "../../syntax/outline_types.ts";
import { folderOf, foldersFrom, mappingOf, stringsIn } from "./disk.ts";
import type { Edges, Project, Resolver } from "./edges.ts";
import { indexOf, lazy, memoized } from "./memo.ts";

interface Autoload {
  /** The files that are loaded before anything else. */
  readonly files: readonly string[];
  /** The files in the folders of classes, which git may ignore or which may lie outside the root. */
  readonly classes: readonly string[];
}

/** A file of PHP depends on the files that declare the symbols it names, and on those that it includes. */
export class PhpResolver implements Resolver {
  readonly #project: Project;

  constructor(project: Project) {
    this.#project = project;
  }

  async addEdges(path: string, references: References, edges: Edges): Promise<void> {
    const { disk, cwd } = this.#project;
    const declarers = await this.#declarers();
    for (const symbol of references.value ?? []) edges.add("values", declarers.get(symbol) ?? []);
    for (const name of references.include ?? []) {
      const candidates = [folderOf(path), cwd].map((folder) => disk.locate(folder, name));
      const files = disk.files(candidates);
      for (const file of files) edges.add(isCode(file) ? "values" : "reads", [file]);
      // What an `.inc` file refers to is not read.
      edges.isOpen ||= files.length === 0 ? !candidates.some((one) => disk.isInstalled(one)) : !files.every(isCode);
    }
    for (const folder of new Set([cwd, ...foldersFrom(folderOf(path))])) {
      edges.add("values", (await this.#autoload(folder)).files);
    }
  }

  readonly #declarers: () => Promise<ReadonlyMap<string, ReadonlySet<string>>> = lazy(async () => {
    const { disk, cwd, files, outlineOf } = this.#project;
    const { classes, files: loaded } = await this.#autoload(cwd);
    const pairs: [string, string][] = [];
    for (const file of new Set(disk.files([...files, ...classes, ...loaded].filter((path) => path.endsWith(".php"))))) {
      for (const symbol of (await outlineOf(file))?.references.declared ?? []) pairs.push([symbol, file]);
    }
    return indexOf(pairs);
  });

  /** What Composer loads for the package in a folder, and for the packages that are linked into it. */
  readonly #autoload: (folder: string) => Promise<Autoload> = memoized(async (folder) => {
    const { disk } = this.#project;
    const vendor = posix.join(folder, "vendor");
    const linked = disk.names(vendor)
      .flatMap((owner) => disk.names(`${vendor}/${owner}`).map((name) => `${vendor}/${owner}/${name}/composer.json`));
    const [files, classes]: [string[][], string[][]] = [[], []];
    for (const path of disk.files([posix.join(folder, "composer.json"), ...linked])) {
      if (disk.isInstalled(path)) continue;
      const manifest = await disk.json(path);
      const paths = (value: unknown): string[] => stringsIn(value).map((name) => disk.locate(folderOf(path), name));
      for (const section of [manifest.autoload, manifest["autoload-dev"]].map(mappingOf)) {
        const places = paths([section["psr-4"], section["psr-0"], section.classmap]);
        files.push(disk.files(paths(section.files)));
        classes.push(places, places.flatMap((place) => disk.beneath(place)));
      }
    }
    return { files: files.flat(), classes: classes.flat() };
  });
}
