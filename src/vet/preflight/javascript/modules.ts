import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { Disk, folderOf, foldersFrom, mappingOf, stringsIn } from "../../../impact/graph/disk.ts";
import { lazy, memoized } from "../../../impact/graph/memo.ts";
import { type Aliases, aliasReader } from "../../../impact/graph/script_aliases.ts";
import { filesFor, targetsIn } from "../../../impact/graph/script_files.ts";
import { ScriptPackages } from "../../../impact/graph/script_packages.ts";
import { findPackage, installCommand } from "../../../runners/javascript/project_install.ts";
import { type PreflightPlace, suggestion } from "../problem.ts";
import { type Bundling, bundlingIn } from "./bundlers.ts";

/** The files that a specifier may mean, or why it is sure to mean none. With neither, nothing is known. */
export interface Location {
  readonly files: readonly string[];
  readonly problem?: string;
}

const UNKNOWN: Location = { files: [] };
const RELATIVE = /^\.\.?(\/|$)/;
const PACKAGE = /^(@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/;
const LOADER_OPTION = /^(-[rc]$|--(experimental-)?(require|import|loader|config|alias|module|resolver|root|project))/;
/** A workspace may lie above the project's root. */
const ABOVE_ROOT = ["..", "../..", "../../.."];

/** Finds the modules that scripts import. */
export class Modules {
  readonly disk: Disk;
  readonly projectFiles: () => readonly string[];
  readonly bundlingOf: (folder: string) => Promise<Bundling>;
  readonly #place: PreflightPlace;
  readonly #aliasesIn: (folder: string) => Promise<Aliases[]>;
  readonly #packages: () => ScriptPackages;

  constructor(place: PreflightPlace) {
    const disk = this.disk = new Disk(place.root);
    const cwd = disk.locate("", place.cwd);
    const aliasesIn = aliasReader(disk);
    this.#place = place;
    this.projectFiles = lazy(() => disk.beneath("").filter((path) => !path.startsWith(".")));
    this.bundlingOf = memoized((folder) => bundlingIn(disk, [folder, cwd]));
    this.#aliasesIn = async (folder) => (await Promise.all([folder, cwd, ...ABOVE_ROOT].map(aliasesIn))).flat();
    const outlineOf = (): Promise<undefined> => Promise.resolve(undefined);
    this.#packages = lazy(() => new ScriptPackages({ disk, cwd, files: this.projectFiles(), outlineOf }));
  }

  locate(importer: string, specifier: string): Promise<Location> {
    return this.#locatorIn(folderOf(importer))(specifier);
  }

  readonly #locatorIn: (folder: string) => (specifier: string) => Promise<Location> = memoized((folder) =>
    memoized(async (specifier) => {
      // A scheme, a query, an escape or a root each mean something else to each loader.
      if (/[:?!%]|.#|^\//.test(specifier) || isBuiltin(specifier)) return UNKNOWN;
      if (RELATIVE.test(specifier)) return this.#asPath(folder, specifier);
      const { remaps, remapping } = await this.bundlingOf(folder);
      const [name = ""] = PACKAGE.exec(specifier) ?? [];
      const isReplaced = name !== "" && (remapping.includes(name) || this.#hasStandIn(folder, name));
      const location = isReplaced ? UNKNOWN : await this.#asName(folder, specifier, name);
      const { command, args, env } = this.#place.settings;
      const hasOwnLoader = command !== undefined || args.some((one) => LOADER_OPTION.test(one)) ||
        ["NODE_PATH", "NODE_OPTIONS"].some((variable) =>
          /[/-](?!-?max)/.test(env?.[variable] ?? Deno.env.get(variable) ?? "")
        );
      return remaps || hasOwnLoader ? { files: location.files } : location;
    })
  );

  async #asPath(folder: string, specifier: string, shown = specifier): Promise<Location> {
    const path = this.disk.locate(folder, specifier);
    const files = await filesFor(this.disk, path);
    if (files.length > 0) return { files };
    const { name, base, ext } = posix.parse(path);
    const siblings = this.disk.names(folderOf(path));
    // A loader may know more endings, as in `button.ios.js`, and a config may stand in for assets.
    if (siblings.some((sibling) => sibling.startsWith(`${base}.`) && !/\.(test|spec)\./.test(sibling))) return UNKNOWN;
    if (!/^(\.[cm]?[jt]sx?)?$/.test(ext) && (await this.bundlingOf(folder)).remaps) return UNKNOWN;
    const known = siblings.map((sibling) => posix.parse(sibling).name).filter((other) => other !== name);
    return { files, problem: `Cannot find the module "${shown}"${suggestion(name, known)}` };
  }

  async #asName(folder: string, specifier: string, name: string): Promise<Location> {
    const aliased: Location[] = [];
    for (const { folder: home, map, holdsPaths } of new Set(await this.#aliasesIn(folder))) {
      for (const target of targetsIn(map, specifier)) {
        const found = holdsPaths || RELATIVE.test(target) ? await this.#asPath(home, target, specifier) : UNKNOWN;
        // Under `baseUrl`, every name is tried as a path.
        if (!found.problem || !Object.hasOwn(map, "*")) aliased.push(found);
      }
    }
    if (aliased.includes(UNKNOWN)) return UNKNOWN;
    const asPackage = name === "" ? undefined : await this.#asPackage(folder, specifier, name);
    const files = [...aliased, asPackage].flatMap((location) => location?.files ?? []);
    if (files.length > 0) return { files: [...new Set(files)] };
    const missing = `Cannot find the ${name === "" ? `module "${specifier}"` : `package "${name}"`}`;
    const install = this.#place.settings.runner === "deno"
      ? `deno add npm:${name}`
      : installCommand(this.disk.absolute(folder), [name]);
    return asPackage ?? aliased[0] ??
      { files, problem: name === "" ? missing : `${missing}. If it exists, install it with: ${install}` };
  }

  /** Gives `undefined` if there is no such package. */
  async #asPackage(folder: string, specifier: string, name: string): Promise<Location | undefined> {
    const { disk } = this;
    const own = await this.#packages().resolve(folder, specifier);
    const installed = findPackage(disk.absolute(folder), name);
    if (installed === undefined) {
      // Deno fetches what package.json declares.
      const isFetched = own.isKnown && this.#place.settings.runner === "deno";
      const isBare = foldersFrom(folder).some((one) => disk.has(posix.join(one, "node_modules"), name));
      return own.files.length > 0 || isFetched || isBare ? { files: own.files } : undefined;
    }
    const home = disk.locate("", installed.folder);
    const subpath = `.${specifier.slice(name.length)}`;
    const { exports, browser } = await disk.json(posix.join(home, "package.json"));
    const hasSubpaths = Object.keys(mappingOf(exports)).some((key) => key.startsWith("."));
    const targets = exports ? targetsIn(hasSubpaths ? mappingOf(exports) : { ".": exports }, subpath) : [subpath];
    if (targets.length === 0 && own.files.length === 0 && !disk.has(home, subpath.split("/")[1] ?? "")) {
      const known = Object.keys(mappingOf(exports)).map((key) => name + key.slice(1));
      return {
        files: [],
        problem: `The package "${name}" does not export "${specifier}"${suggestion(specifier, known)}`,
      };
    }
    const entries = [...targets, ...subpath === "." ? stringsIn(browser) : []];
    const files = await Promise.all(entries.map((entry) => filesFor(disk, disk.locate(home, entry))));
    return { files: [...new Set([...own.files, ...files.flat()])] };
  }

  /** Jest takes a file in `__mocks__` in place of a package without being asked. */
  #hasStandIn(folder: string, name: string): boolean {
    const [first = ""] = name.split("/");
    return foldersFrom(folder).flatMap((one) => [one, posix.join(one, "src")])
      .some((one) => this.disk.names(posix.join(one, "__mocks__")).some((file) => file.startsWith(first)));
  }
}
