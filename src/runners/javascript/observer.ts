import { dirname, isAbsolute, join, resolve, sep } from "node:path";
import { unlessMissing } from "../../system/errors.ts";
import { entriesOf, readText, statusOf } from "../../system/files.ts";
import { foldersUpTo } from "../../system/paths.ts";
import type { Observation, Trace } from "../observation.ts";
import type { RunnerContext } from "../runner.ts";
import type { Entry, Kind } from "./tracer/types.ts";

/** What the tracer and the coverage tool know of one test, or of what all tests share. */
export interface Findings {
  readonly entries: readonly Entry[];
  /** For each measured source, by absolute path, the first lines of the functions that ran. */
  readonly entered: Readonly<Record<string, readonly number[]>>;
  /** Whether lines and functions may have been put in the wrong place, or left out. */
  readonly isInexact?: boolean;
}

const CODE = /\.([cm]?[jt]s|[jt]sx|json|vue|svelte|astro|coffee)$/;
const TYPESCRIPT = /\.([cm]?ts|tsx)$/;
/** What such a comment hides runs without a sign in the coverage. */
const IGNORE_HINT = /\b(istanbul|[cv]8|node:coverage)\s+(ignore|disable)|deno-coverage-ignore/;
/** Node and the transformers read these in native code, or keep them from one test to the next. */
const SETTINGS = /^(package\.json|deno\.jsonc?|[tj]sconfig.*\.json)$/;

/** Turns findings into observations. One serves all tests of a run. */
export class Observer {
  readonly #context: Pick<RunnerContext, "root" | "sources" | "observed">;
  readonly #hints = new Map<string, boolean>();
  readonly #settings = new Map<string, readonly string[]>();

  constructor(context: Pick<RunnerContext, "root" | "sources" | "observed">) {
    this.#context = context;
  }

  /** `test` is a project path, or `undefined` for what all tests share. */
  report(test: string | undefined, findings: Findings): void {
    this.#context.observed(test, this.#observation(test, findings));
  }

  #observation(test: string | undefined, findings: Findings): Observation {
    const { entries, entered, isInexact } = respelled(findings);
    const { root, sources } = this.#context;
    const named = Map.groupBy(entries, ([kind]) => kind);
    const all = (...kinds: Kind[]): string[] =>
      unique(kinds.flatMap((kind) => named.get(kind) ?? []).map(([, name]) => name));
    const loaded = all("module", "unmeasured");
    const checked = all("typeCheck").includes("project") ? sources.map((path) => join(root, path)) : [];
    const modules = unique([
      ...loaded.filter((path) => CODE.test(path) || path in entered),
      ...checked.filter(isTyped),
    ]);
    const ranOutside = new Set(all("unmeasured"));
    const isCheckedAsItRuns = all("typeCheck").some((name) => name !== "apart");
    const isMeasured = (path: string): boolean =>
      path in entered && !ranOutside.has(path) && !(isCheckedAsItRuns && isTyped(path)) && !this.#hasHint(path);
    const read = Object.groupBy(all("file"), (path) => statusOf(path)?.isDirectory ? "folders" : "files");

    // Modules that were loaded in some way that the tracer does not know would leave out the test file too.
    const sawModules = named.has("started") && (test === undefined || loaded.includes(join(root, test)));
    const claims: Record<Trace, boolean> = {
      modules: sawModules,
      reads: sawModules && !named.has("blindSpot"),
      calls: sawModules && !isInexact,
    };
    return {
      traces: (Object.keys(claims) as Trace[]).filter((trace) => claims[trace]),
      modules,
      files: unique([
        ...read.files ?? [],
        ...loaded.filter((path) => !CODE.test(path)),
        ...unique(modules.map(dirname)).flatMap((folder) => this.#settingsOver(folder)),
      ]),
      directories: all("directory"),
      probes: unique([...all("probe"), ...read.folders ?? []]),
      variables: all("variable"),
      processes: all("process"),
      connections: all("connection"),
      copiesEnvironment: named.has("environment"),
      inspectsSource: named.has("functionText"),
      checksTypes: named.has("typeCheck"),
      unmeasured: modules.filter((path) => !isMeasured(path)),
      entered: Object.fromEntries(Object.entries(entered).filter(([, lines]) => lines.length > 0)),
    };
  }

  #hasHint(path: string): boolean {
    return this.#hints.getOrInsertComputed(path, () => IGNORE_HINT.test(unlessMissing(() => readText(path)) ?? ""));
  }

  /** The files that decide how a module in this folder is found and compiled. */
  #settingsOver(start: string): string[] {
    return foldersUpTo(this.#context.root, start).flatMap((folder) =>
      this.#settings.getOrInsertComputed(
        folder,
        () => entriesOf(folder).filter(({ name }) => SETTINGS.test(name)).map(({ name }) => join(folder, name)),
      )
    );
  }
}

/** Tracers and Vite spell paths with `/`, even on Windows. */
function respelled(findings: Findings): Findings {
  if (sep === "/") return findings;
  const entries = findings.entries.map(([kind, name]): Entry => [kind, isAbsolute(name) ? resolve(name) : name]);
  const entered = Object.entries(findings.entered).map(([path, lines]) => [resolve(path), lines]);
  return { ...findings, entries, entered: Object.fromEntries(entered) };
}

function isTyped(path: string): boolean {
  return TYPESCRIPT.test(path);
}

function unique(names: readonly string[]): string[] {
  return [...new Set(names)].sort();
}
