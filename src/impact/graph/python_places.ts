import { posix } from "node:path";
import { folderOf, foldersFrom } from "./disk.ts";
import type { Project } from "./edges.ts";
import { indexOf, lazy, memoized } from "./memo.ts";

const REQUIREMENTS =
  /(^|\/)(pyproject\.toml|setup\.(cfg|py)|Pipfile|tox\.ini|(uv|poetry|pdm)\.lock)$|requirements.*\.(txt|in)$/;

/** Whether pytest or unittest would collect the file by default. */
export function isNamedAsTest(path: string): boolean {
  return /(^|\/)(test[^/]*|[^/]*_test|conftest)\.py$/.test(path);
}

/** The folders that may be on Python's path, and the packages that come from elsewhere. */
export class PythonPlaces {
  readonly #project: Project;

  constructor(project: Project) {
    this.#project = project;
  }

  /** The folder that pytest puts on the path for a file in this one: the first, upward, that is no package. */
  baseOf(folder: string): string {
    return foldersFrom(folder).find((one) => !this.#isPackage(one)) ?? "..";
  }

  /** The folders that are likely to be on the path when a file in this one is loaded. */
  readonly near: (folder: string) => string[] = memoized((folder) => {
    const { cwd } = this.#project;
    const above = foldersFrom(folder).filter((one) => !this.#isPackage(one));
    const withSources = [...above, cwd, ""].flatMap((one) => [one, posix.join(one, "src")]);
    return [...new Set([this.baseOf(folder), ...withSources, ...this.#environment().editable])];
  });

  /** The folders that pytest puts on the path for some test. */
  readonly ofTests: () => ReadonlySet<string> = lazy(() =>
    new Set(this.#project.files.filter(isNamedAsTest).map((path) => this.baseOf(folderOf(path))))
  );

  /** Every folder of the project from which a top-level name could be imported. */
  holding(name: string): string[] {
    return [...this.#holders().get(name) ?? []];
  }

  /** Whether a top-level name is that of a package which is installed or required, or of a private built-in module. */
  isProvided(name: string): boolean {
    return /^(pytest$|_)/.test(name) || this.#environment().provided.has(name.toLowerCase());
  }

  #isPackage(folder: string): boolean {
    return this.#project.disk.has(folder, "__init__.py");
  }

  readonly #holders: () => ReadonlyMap<string, ReadonlySet<string>> = lazy(() => {
    const modules = this.#project.files.filter((path) => path.endsWith(".py")).map((path) => path.slice(0, -3));
    const paths = new Set(modules.flatMap(foldersFrom));
    return indexOf([...paths].map((path) => [posix.basename(path), folderOf(path)]));
  });

  readonly #environment: () => { provided: ReadonlySet<string>; editable: readonly string[] } = lazy(() => {
    const { disk, cwd, files } = this.#project;
    const sites = foldersFrom(cwd).flatMap((folder) => [".venv", "venv"].map((name) => posix.join(folder, name)))
      .concat(disk.locate("", Deno.env.get("VIRTUAL_ENV") ?? ".venv"))
      .flatMap((home) => [`${home}/Lib`, ...disk.names(`${home}/lib`).map((name) => `${home}/lib/${name}`)])
      .map((library) => `${library}/site-packages`);
    const required = files.filter((path) => REQUIREMENTS.test(path))
      .flatMap((path) => disk.text(path).replaceAll("-", "_").match(/\w+/g) ?? []);
    const installed = sites.flatMap((site) => disk.names(site)).map((name) => name.replace(/\..*/, ""));
    const editable = sites
      .flatMap((site) => disk.names(site).filter((name) => name.endsWith(".pth")).map((name) => `${site}/${name}`))
      .flatMap((path) => disk.text(path).match(/^\/.*/gm) ?? [])
      .map((path) => disk.locate("", path))
      .filter((folder) => !disk.isInstalled(`${folder}/`));
    return { provided: new Set([...required, ...installed].map((name) => name.toLowerCase())), editable };
  });
}
