import { posix } from "node:path";
import { folderOf, foldersFrom, mappingOf, stringsIn } from "./disk.ts";
import type { Project } from "./edges.ts";
import { indexOf, lazy } from "./memo.ts";
import { filesFor, targetsIn } from "./script_files.ts";

/** The files that a specifier may mean, and whether it is accounted for: by them, or as something installed. */
export interface Resolution {
  readonly files: readonly string[];
  readonly isKnown: boolean;
}

const MANIFESTS = ["package.json", "deno.json", "deno.jsonc"];
const DEPENDENCIES = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];
/** A workspace may lie above the project's root. */
const ABOVE_ROOT = ["..", "../..", "../../.."];

/** Resolves the names of packages: the project's own, linked ones and installed ones. */
export class ScriptPackages {
  readonly #project: Project;

  constructor(project: Project) {
    this.#project = project;
  }

  async resolve(folder: string, specifier: string): Promise<Resolution> {
    const { disk } = this.#project;
    const [name = ""] = /^(@[^/]*\/)?[^/]*/.exec(specifier) ?? [];
    const above = [...foldersFrom(folder), ...ABOVE_ROOT];
    const linked = this.#installation(above, name);
    const homes = new Set((await this.#ownPackages()).get(name));
    if (linked !== undefined && !disk.isInstalled(`${linked}/`)) homes.add(linked);
    const found = await Promise.all([...homes].map((home) => this.#entries(home, `.${specifier.slice(name.length)}`)));
    const files = found.flat();
    if (files.length > 0) return { files, isKnown: true };
    if (linked !== undefined) return { files, isKnown: !homes.has(linked) };
    const manifests = await Promise.all(above.map((one) => disk.json(posix.join(one, "package.json"))));
    const isDeclared = manifests.some((one) => DEPENDENCIES.some((key) => Object.hasOwn(mappingOf(one[key]), name)));
    return { files, isKnown: isDeclared && homes.size === 0 };
  }

  /** The real folder of the nearest installed package of this name. */
  #installation(folders: readonly string[], name: string): string | undefined {
    const { disk } = this.#project;
    const paths = folders.map((folder) => posix.join(folder, "node_modules", name));
    const path = paths.find((path) => disk.has(folderOf(path), posix.basename(path)));
    return path && disk.realPath(path);
  }

  async #entries(home: string, subpath: string): Promise<string[]> {
    const { disk } = this.#project;
    const targets = [subpath];
    for (const name of MANIFESTS) {
      const { exports } = await disk.json(posix.join(home, name));
      const hasSubpaths = Object.keys(mappingOf(exports)).some((key) => key.startsWith("."));
      targets.push(...targetsIn(hasSubpaths ? mappingOf(exports) : { ".": exports }, subpath));
    }
    return (await Promise.all(targets.map((target) => filesFor(disk, disk.locate(home, target))))).flat();
  }

  /** The folders of the project's packages, by their names. */
  readonly #ownPackages: () => Promise<ReadonlyMap<string, ReadonlySet<string>>> = lazy(async () => {
    const { disk, files } = this.#project;
    const pairs: [string, string][] = [];
    for (const path of files.filter((path) => MANIFESTS.includes(posix.basename(path)))) {
      for (const name of stringsIn((await disk.json(path)).name)) pairs.push([name, folderOf(path)]);
    }
    return indexOf(pairs);
  });
}
