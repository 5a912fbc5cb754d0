import { posix } from "node:path";
import type { References } from "../../syntax/outline_types.ts";
import { PYTHON_TESTS } from "../../syntax/references/python.ts";
import { folderOf, foldersFrom } from "./disk.ts";
import type { Edges, Project, Resolver } from "./edges.ts";
import { memoized } from "./memo.ts";
import { isNamedAsTest, PythonPlaces } from "./python_places.ts";
import { isStandardModule } from "./python_standard.ts";

/** The files that an import runs, and whether they are all of the project's that it can run. */
interface Loaded {
  readonly files: readonly string[];
  readonly isWhole: boolean;
}

/** A file of Python depends on the modules it names, on the packages around each, and as a test on `conftest.py`. */
export class PythonResolver implements Resolver {
  readonly #project: Project;
  readonly #places: PythonPlaces;

  constructor(project: Project) {
    this.#project = project;
    this.#places = new PythonPlaces(project);
  }

  addEdges(path: string, references: References, edges: Edges): void {
    const folder = folderOf(path);
    const above = (name: string): string[] =>
      this.#project.disk.files(foldersFrom(folder).map((one) => posix.join(one, name)));
    edges.add("values", above("__init__.py"));
    if (isNamedAsTest(path) || references.declared?.includes(PYTHON_TESTS)) edges.add("values", above("conftest.py"));
    const load = this.#loaderIn(folder);
    for (const name of references.type ?? []) edges.add("types", load(name).files);
    for (const name of references.optional ?? []) edges.add("values", load(name).files);
    for (const { files, isWhole } of (references.value ?? []).map(load)) {
      edges.add("values", files);
      edges.isOpen ||= !isWhole;
    }
  }

  readonly #loaderIn: (folder: string) => (name: string) => Loaded = memoized((folder) =>
    memoized((name) => name.startsWith(".") ? this.#loadRelative(folder, name) : this.#loadAbsolute(folder, name))
  );

  #loadRelative(folder: string, name: string): Loaded {
    const rest = name.replace(/^\.+/, "");
    const home = this.#project.disk.locate(folder, "../".repeat(name.length - rest.length - 1) || ".");
    return this.#load(home, rest === "" ? [] : rest.split("."));
  }

  #loadAbsolute(folder: string, name: string): Loaded {
    const { disk } = this.#project;
    const places = this.#places;
    const parts = name.split(".");
    const [top = ""] = parts;
    const file = `${top}.py`;
    const from = (homes: readonly string[]): Loaded[] =>
      homes.filter((home) => disk.has(home, top) || disk.has(home, file)).map((home) => this.#load(home, parts));
    const holders = places.holding(top);
    const [base, ofTests] = [places.baseOf(folder), places.ofTests()];
    // The folder of the running test comes first on the path, so that a module there hides any other.
    const isOwn = ofTests.has(base) && holders.includes(base);
    let found = from([...places.near(folder), ...isOwn ? [] : holders.filter((home) => ofTests.has(home))]);
    const isStandard = isStandardModule(top);
    if (!isStandard && found.every(({ files }) => files.length === 0)) {
      // A module of a package is on the path only by a trick, which is less likely than an installed namesake.
      found = [...found, ...from(holders.filter((home) => places.baseOf(home) === home || !places.isProvided(top)))];
    }
    const files = found.flatMap(({ files }) => files);
    const isElsewhere = isStandard || (files.length === 0 && places.isProvided(top));
    return { files, isWhole: isElsewhere || found.some(({ isWhole }) => isWhole) };
  }

  /** Follows a dotted name down from a folder, as far as it leads. */
  #load(home: string, parts: readonly string[]): Loaded {
    const { disk } = this.#project;
    const files: string[] = [];
    let [folder, isWhole] = [home, true];
    for (const part of parts) {
      const isFolder = disk.has(folder, part);
      folder = folder === "" ? part : `${folder}/${part}`;
      const found = disk.files(isFolder ? [`${folder}.py`, `${folder}/__init__.py`] : [`${folder}.py`]);
      files.push(...found);
      isWhole = isFolder || found.length > 0;
      if (!isWhole) break;
    }
    return { files, isWhole };
  }
}
