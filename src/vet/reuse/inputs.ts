import { tmpdir } from "node:os";
import { basename, dirname, isAbsolute, join, posix, resolve, sep } from "node:path";
import manifest from "../../../deno.json" with { type: "json" };
import type { Config } from "../../config/config.ts";
import { digestOf, MACHINERY } from "../../impact/project_files.ts";
import type { Suite } from "../../record/suites.ts";
import { environmentOf } from "../../runners/confined.ts";
import type { Observation } from "../../runners/observation.ts";
import { entryInput, folderOfEntry } from "../../store/inputs.ts";
import { unlessUnreadable } from "../../system/errors.ts";
import { entriesOf, statusOf } from "../../system/files.ts";
import { globMatcher } from "../../system/globs.ts";
import { fingerprintOf } from "../../system/hashes.ts";
import { isWithin, projectPath, relativePath, sortedPaths } from "../../system/paths.ts";
import { stampOf, type Tree } from "../copy/tree.ts";

/** These differ from one shell, terminal or CI step to the next, and say nothing of how a test behaves. */
const INCIDENTAL = /^(_|SHLVL|(OLD)?PWD|COLUMNS|LINES|WINDOWID|TERM_SESSION_ID|TMUX_PANE|SSH_(CLIENT|CONNECTION|TTY))$/;
/** The system and the runtimes read these where no trace sees it. */
const AMBIENT = /^(PATH|HOME|TZ|LANG|LC_\w+|CI|NODE_\w+|PYTHON\w+)$/;

/** The names of all that a test was seen to use. Paths are project paths, absolute, or an `entryInput`. */
export interface Traced {
  readonly paths: readonly string[];
  readonly folders: readonly string[];
  /** Absent if it may have read any. */
  readonly variables: readonly string[] | undefined;
}

/** `undefined` unless the runner vouches for every module and read. `root` is where the test ran. */
export function tracedBy(observations: readonly Observation[], root: string): Traced | undefined {
  const isWhole = ({ traces = [], processes = [], checksTypes }: Observation): boolean =>
    traces.includes("modules") && traces.includes("reads") && processes.length === 0 && !checksTypes;
  if (observations.length === 0 || !observations.every(isWhole)) return undefined;
  const temporary = Deno.realPathSync(tmpdir());
  const pathsIn = (...keys: ("modules" | "files" | "probes" | "directories")[]): string[] =>
    sortedPaths(
      observations.flatMap((observation) => keys.flatMap((key) => observation[key] ?? [])).flatMap((path) =>
        projectPath(root, path) ??
          (isWithin(temporary, resolve(root, path)) ? [] : resolve(root, path).replaceAll(sep, "/"))
      ).filter((path) => !MACHINERY.test(path)),
    );
  const variables = sortedPaths(observations.flatMap(({ variables = [] }) => variables));
  const isThere = (path: string): boolean => statusOf(resolve(root, path), Deno.lstatSync) !== undefined;
  /** Code often asks whether a secret is a path, so what is absent is stored without its name. */
  const nameless = (path: string): string => {
    const folder = posix.dirname(path);
    if (folder === path || isThere(path)) return path;
    return isThere(folder) ? entryInput(folder, basename(path)) : nameless(folder);
  };
  const folders = pathsIn("directories");
  const paths = [...pathsIn("modules", "files", "probes"), ...folders.filter((folder) => !isThere(folder))];
  return {
    paths: sortedPaths(paths.map(nameless)),
    folders: folders.filter(isThere),
    variables: observations.some(({ copiesEnvironment }) => copiesEnvironment) ? undefined : variables,
  };
}

interface Known {
  readonly tracked: readonly string[];
  readonly sources: readonly string[];
  readonly signal: AbortSignal;
}

/** Stands for the state of the project at the start of a run. */
export class Inputs {
  readonly #config: Config;
  readonly #known: Known;
  /** By project path. */
  readonly #digests = new Map<string, string>();
  readonly #folders: ReadonlyMap<string, readonly string[]>;
  readonly #whole: string;
  readonly #settings = new Map<Suite, Promise<string>>();
  /** The names in a folder, by their `entryInput`. */
  readonly #entries = new Map<string, Map<string, string[]>>();
  #unclaimed: string | undefined;

  constructor(config: Config, { root, entries }: Tree, known: Known) {
    this.#config = config;
    this.#known = known;
    const isTracked = new Set(known.tracked);
    for (const [absolute, entry] of entries) {
      const path = relativePath(root, absolute);
      if (entry.kind === "folder" || MACHINERY.test(path) || path.startsWith("../")) continue;
      // What git ignores can be large, so it is not read.
      const stamp = entry.kind === "file" ? entry.stamp : JSON.stringify(entry);
      this.#digests.set(path, isTracked.has(path) ? digestOf(absolute) : stamp);
    }
    const paths = sortedPaths(this.#digests.keys());
    this.#folders = Map.groupBy(paths, (path) => dirname(path).replace(/^\.$/, ""));
    this.#whole = this.#digestOf(paths);
  }

  /** One hash of all inputs together, from which no single variable's value can be told. */
  async keyOf(suite: Suite, traced: Traced | undefined): Promise<string> {
    const isRead = (name: string): boolean =>
      traced?.variables
        ? AMBIENT.test(name) || traced.variables.includes(name) || suite.kind.variables?.includes(name) === true
        : !INCIDENTAL.test(name);
    return fingerprintOf([
      await this.#settings.getOrInsertComputed(suite, () => this.#settingsOf(suite)),
      Object.fromEntries(Object.entries(Deno.env.toObject()).filter(([name]) => isRead(name))),
      traced ? this.#tracedFiles(traced) : this.#whole,
    ]);
  }

  #tracedFiles({ paths, folders }: Traced): string[] {
    const listed = folders.map((folder) =>
      isAbsolute(folder) ? fingerprintOf(namesOnDisk(folder)) : this.#namesIn(folder)
    );
    return [
      this.#unclaimed ??= this.#unclaimedFiles(),
      this.#digestOf(paths.flatMap((path) => this.#named(path))),
      ...listed,
    ];
  }

  /** The paths that a traced one stands for now. */
  #named(path: string): string[] {
    const folder = folderOfEntry(path);
    if (folder === undefined) return [path];
    const entries = this.#entries.getOrInsertComputed(folder, () => {
      return Map.groupBy(namesOnDisk(resolve(this.#config.root, folder)), (name) => entryInput(folder, name));
    });
    return (entries.get(path) ?? []).map((name) => posix.join(folder, name));
  }

  #namesIn(folder: string): string {
    const below = [...this.#folders.keys()].filter((other) => isWithin(`/${folder}`, `/${other}`));
    return fingerprintOf([below, this.#folders.get(folder)]);
  }

  /** A compiler may read a config where no trace sees it, and a new source may shadow another. */
  #unclaimedFiles(): string {
    const { sources } = this.#known;
    const endings = this.#config.structures.flatMap(({ naming }) => naming.sourceExtensions);
    const isIgnored = globMatcher(["**/*.md", ...this.#config.impact.ignore]);
    const isCode = (path: string): boolean => path.includes("/") && endings.some((ending) => path.endsWith(ending));
    const rest = sortedPaths(this.#digests.keys()).filter((path) => !isCode(path) && !isIgnored(path));
    return fingerprintOf([sources, this.#digestOf(rest)]);
  }

  #digestOf(paths: readonly string[]): string {
    const { root } = this.#config;
    return fingerprintOf(paths.map((path) => {
      const status = this.#digests.has(path) ? undefined : statusOf(resolve(root, path));
      return [path, this.#digests.get(path) ?? (status?.isFile ? stampOf(status) : status !== undefined)];
    }));
  }

  async #settingsOf({ kind, settings, timeoutSeconds }: Suite): Promise<string> {
    const { root, document } = this.#config;
    const place = { root, cwd: join(root, settings.cwd), settings, signal: this.#known.signal };
    const chosen = { ...settings, workers: undefined, timeoutSeconds };
    return fingerprintOf([manifest.version, Deno.build.target, document, chosen, await environmentOf(kind, place)]);
  }
}

function namesOnDisk(folder: string): string[] {
  return sortedPaths((unlessUnreadable(() => entriesOf(folder)) ?? []).map(({ name }) => name));
}
