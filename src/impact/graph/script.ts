import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { hasOutliner, isCode } from "../../syntax/outline.ts";
import type { References } from "../../syntax/outline_types.ts";
import { scanScript } from "../../syntax/references/script.ts";
import { globBase, globMatcher } from "../../system/globs.ts";
import { pathBeneath } from "../../system/paths.ts";
import { folderOf } from "./disk.ts";
import type { Edges, Project, Resolver } from "./edges.ts";
import { indexOf, lazy, memoized } from "./memo.ts";
import { type Aliases, aliasReader } from "./script_aliases.ts";
import { filesFor, targetsIn } from "./script_files.ts";
import { type Resolution, ScriptPackages } from "./script_packages.ts";

const PATH = /^(\.\.?(\/|$)|\/|file:\/\/)/;
const FETCHED = /^(npm|jsr|https?|data|node|bun|cloudflare):/;
const AS_BYTES = /\?(.*&)?(raw|url|inline)\b/;

/** A script depends on every file that Node, Deno, TypeScript, Jest or Vite could take a specifier to mean. */
export class ScriptResolver implements Resolver {
  readonly #project: Project;
  readonly #packages: ScriptPackages;
  readonly #aliasesIn: (folder: string) => Promise<Aliases[]>;

  constructor(project: Project) {
    this.#project = project;
    this.#packages = new ScriptPackages(project);
    this.#aliasesIn = aliasReader(project.disk);
  }

  async addEdges(path: string, outlined: References, edges: Edges): Promise<void> {
    const { disk } = this.#project;
    const folder = folderOf(path);
    // A component holds a script among other things.
    const { references, isOpen } = hasOutliner(path)
      ? { references: outlined, isOpen: false }
      : scanScript(disk.text(path));
    edges.isOpen ||= isOpen;
    for (const kind of ["value", "optional", "mock", "type", "text"] as const) {
      for (const specifier of references[kind] ?? []) {
        const { files, isKnown } = await this.#resolverIn(folder)(specifier.replace(/(?!^)[?#].*/, ""));
        if (kind === "text" || AS_BYTES.test(specifier)) edges.add("reads", files);
        else if (kind === "type") edges.add("types", files);
        else addLoaded(files, edges);
        if (kind === "mock") addLoaded(await this.#standInsFor(files), edges);
        if (kind !== "type" && kind !== "optional") edges.isOpen ||= !isKnown;
      }
    }
    const named = disk.files((references.path ?? []).map((name) => disk.locate(folder, decoded(name))));
    // It may be read as well as started, as a worker is.
    edges.add("reads", named);
    addLoaded(named, edges);
    for (const glob of references.glob ?? []) addLoaded(await this.#matchesOf(folder, glob, edges), edges);
    for (const glob of references["text-glob"] ?? []) edges.add("reads", await this.#matchesOf(folder, glob, edges));
  }

  readonly #resolverIn: (folder: string) => (specifier: string) => Promise<Resolution> = memoized((folder) =>
    memoized(async (specifier) => {
      const results = [await this.#resolvePlainly(folder, specifier)];
      if (PATH.test(specifier) && results[0]?.isKnown) return results[0];
      for (const { folder: home, target } of await this.#aliasesOf(folder, specifier)) {
        results.push(await this.#resolvePlainly(home, target));
      }
      // Jest takes these in place of a package without being asked.
      const standIns = this.#project.disk.files([...this.#standIns().get(specifier.replace(/^node:/, "")) ?? []]);
      const files = [...results.flatMap(({ files }) => files), ...standIns];
      return { files, isKnown: results.some(({ isKnown }) => isKnown) };
    })
  );

  async #aliasesOf(folder: string, specifier: string): Promise<{ folder: string; target: string }[]> {
    const aliases = new Set([...await this.#aliasesIn(folder), ...await this.#aliasesIn(this.#project.cwd)]);
    return [...aliases].flatMap(({ folder, map, holdsPaths }) =>
      targetsIn(map, specifier).map((one) => ({ folder, target: holdsPaths && !PATH.test(one) ? `./${one}` : one }))
    );
  }

  async #resolvePlainly(folder: string, specifier: string): Promise<Resolution> {
    if (PATH.test(specifier)) {
      const files = (await Promise.all(this.#pathsOf(folder, specifier).map(this.#filesFor))).flat();
      return { files, isKnown: files.length > 0 };
    }
    // Deno takes a member of its workspace in place of the published package.
    const name = specifier.replace(/^(jsr|npm):\/?(@?[^@]+)(@[^/]*)?/, "$2");
    const { files, isKnown } = await this.#packages.resolve(folder, name);
    return { files, isKnown: isKnown || FETCHED.test(specifier) || isBuiltin(specifier) };
  }

  readonly #filesFor: (path: string) => Promise<string[]> = memoized((path) => filesFor(this.#project.disk, path));

  #pathsOf(folder: string, specifier: string): string[] {
    const { disk, cwd } = this.#project;
    const names = [...new Set([specifier, decoded(specifier)])].map((name) => name.replace(/^file:\/\//, ""));
    // To Vite, a leading slash means the project's folder.
    const rooted = specifier.startsWith("/") ? [disk.locate(cwd, `.${specifier}`)] : [];
    return [...rooted, ...names.map((name) => disk.locate(folder, name))];
  }

  async #matchesOf(folder: string, glob: string, edges: Edges): Promise<string[]> {
    if (glob.startsWith("!")) return [];
    const { disk, cwd } = this.#project;
    const globs = PATH.test(glob) ? [{ folder, target: glob }] : await this.#aliasesOf(folder, glob);
    const matches = globs.flatMap(({ folder, target }) => {
      const base = globBase(target);
      const rest = target.slice(target.lastIndexOf("/", base.length) + 1) || ".";
      const isMatch = globMatcher([rest]);
      const depth = rest.includes("**") ? Infinity : rest.split("/").length;
      return (target.startsWith("/") && base === "" ? [cwd] : this.#pathsOf(folder, base))
        .flatMap((home) => disk.beneath(home, depth).filter((path) => isMatch(pathBeneath(home, path) ?? "")));
    });
    edges.isOpen ||= matches.length === 0 && !PATH.test(glob);
    return disk.files(matches);
  }

  async #standInsFor(files: readonly string[]): Promise<string[]> {
    const paths = files.map((file) => posix.join(folderOf(file), "__mocks__", posix.parse(file).name));
    return (await Promise.all(paths.map(this.#filesFor))).flat();
  }

  /** The files in any `__mocks__` folder, by the name of the package that each would replace. */
  readonly #standIns: () => ReadonlyMap<string, ReadonlySet<string>> = lazy(() =>
    indexOf(this.#project.files.flatMap((path) => {
      const name = /(?:^|\/)__mocks__\/(.+?)(\/index)?\.\w+$/.exec(path)?.[1];
      return name === undefined ? [] : [[name, path] as const];
    }))
  );
}

function addLoaded(files: readonly string[], edges: Edges): void {
  for (const file of files) edges.add(/\.d\.[cm]?ts$/.test(file) ? "types" : isCode(file) ? "values" : "reads", [file]);
}

/** A specifier is a URL to some loaders, and a path to others. */
function decoded(specifier: string): string {
  try {
    return decodeURIComponent(specifier);
  } catch {
    return specifier;
  }
}
