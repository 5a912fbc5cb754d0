import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Measurement } from "../../coverage/model.ts";
import { unlessMissing } from "../../system/errors.ts";
import { readText } from "../../system/files.ts";
import { foldersUpTo, isWithin, projectPath } from "../../system/paths.ts";
import { type Arguments, valuesOf } from "../arguments.ts";
import { ANSWER_LIMIT } from "../ask.ts";
import { Observer } from "../javascript/observer.ts";
import type { Entry } from "../javascript/tracer/types.ts";
import type { FileJob, Place } from "../process_per_file.ts";
import type { RunnerContext } from "../runner.ts";
import { auditEntries } from "./audit.ts";
import { CONFIG_NAMES, type Package } from "./configs.ts";
import { launchDeno, pathsOf } from "./deno_process.ts";
import { FunctionLines, readProfiles } from "./functions.ts";
import { checksTypes, resolvingOptions } from "./type_check.ts";

/** The part of `deno info --json` that tells what a module imports. */
interface Graph {
  readonly modules: readonly {
    readonly specifier: string;
    readonly mediaType?: string;
    readonly dependencies?: readonly {
      readonly code?: { readonly specifier?: string };
      readonly assertionType?: string;
    }[];
  }[];
}

/** Words in a module that stand for something that neither the profiles nor the audit log show. */
const SIGNS = {
  data: /\btype["']?\s*:\s*["'](json|text|bytes|css)["']|\.wasm["']/,
  changesFolder: /\bchdir\b/,
  threads: /["'](node:)?worker_threads["']/,
  processes: /["'](node:)?child_process["']/,
  /** Its profile may be of a wrapper, and what it requires may be JSON, which has none. */
  commonJs: /\brequire\(|\bmodule\.exports\b|\bexports\.\w+ ?=/,
  requiresData: /\bcreateRequire\b[^]*\.json["']/,
};

/** Puts together what each test of a run loaded and read. */
export class DenoObserver {
  readonly #context: RunnerContext;
  readonly #args: Arguments;
  readonly #observer: Observer;
  readonly #signs = new Map<string, readonly string[]>();
  readonly #data = new Map<string, Promise<Entry[]>>();
  #functions: Promise<FunctionLines> | undefined;

  constructor(context: RunnerContext, args: Arguments) {
    this.#context = context;
    this.#args = args;
    this.#observer = new Observer(context);
  }

  reportShared(packages: readonly Package[]): void {
    const { root, cwd } = this.#context;
    const usual = foldersUpTo(root, cwd)
      .flatMap((folder) => [...CONFIG_NAMES, "package.json", "tsconfig.json"].map((name) => join(folder, name)));
    const maps = packages.flatMap(({ folder, config }) => config.importMap ? [resolve(folder, config.importMap)] : []);
    const envFiles = this.#args.options.filter(({ name }) => /^--env(-file)?$/.test(name)).map(({ value }) =>
      value ?? ".env"
    );
    const named = [...valuesOf(this.#args, "-c", "--config", "--import-map", "--lock"), ...envFiles];
    const files = [...usual, ...maps, ...named.map((path) => resolve(cwd, path))];
    const entries = files.map((path): Entry => ["file", path]);
    this.#observer.report(undefined, { entries: [["started", ""], ...entries], entered: {} });
  }

  async report(job: FileJob, measured: Measurement): Promise<void> {
    const { root, cwd, settings } = this.#context;
    const { profiles, audit } = pathsOf(job);
    const ran = readProfiles(profiles);
    const own = [...ran.keys()].filter((path) => !isWithin(this.#context.scratch, path));
    const showing = (sign: keyof typeof SIGNS): string[] => own.filter((path) => this.#signsIn(path).includes(sign));
    const run = settings.permissions?.run;
    const mayRun = run === true || Boolean(run && run.length > 0);
    const scene = { cwd, modules: new Set(own), mayChangeFolder: showing("changesFolder").length > 0, mayRun };

    const entries: Entry[] = [
      ["started", ""],
      ...own.map((path): Entry => ["module", path]),
      ...auditEntries(unlessMissing(() => readText(audit)) ?? "", scene),
    ];
    for (const path of [...showing("data"), ...showing("commonJs")]) entries.push(...await this.#dataOf(path, job));
    entries.push(...showing("commonJs").map((path): Entry => ["unmeasured", path]));
    if (showing("requiresData").length > 0) entries.push(["blindSpot", ""]);
    if (showing("threads").length > 0) entries.push(["process", "worker thread"]);
    // Without this permission, Node's API leaves no sign in the log.
    if (mayRun && settings.permissions?.env !== true && showing("processes").length > 0) {
      entries.push(["process", "node:child_process"]);
    }
    if (checksTypes(this.#args)) entries.push(["typeCheck", "apart"]);

    const functions = await (this.#functions ??= this.#info<{ typescriptCache: string }>([], job)
      .then((info) => new FunctionLines(info?.typescriptCache ?? "")));
    const entered = own.flatMap((path) => {
      const lines = measured.has(projectPath(root, path) ?? "") ? functions.of(path, ran.get(path)!) : undefined;
      return lines ? [[path, lines]] : [];
    });
    this.#observer.report(job.test, { entries, entered: Object.fromEntries(entered) });
  }

  #signsIn(path: string): readonly string[] {
    return this.#signs.getOrInsertComputed(path, () => {
      const text = unlessMissing(() => readText(path)) ?? "";
      return Object.entries(SIGNS).filter(([, sign]) => sign.test(text)).map(([name]) => name);
    });
  }

  /** The JSON, text and WebAssembly that a module imports. */
  #dataOf(path: string, place: Place): Promise<Entry[]> {
    const url = pathToFileURL(path).href;
    return this.#data.getOrInsertComputed(path, async () => {
      const graph = await this.#info<Graph>([url, ...resolvingOptions(this.#args)], place);
      if (!graph) return [["blindSpot", ""]];
      const types = new Map(graph.modules.map(({ specifier, mediaType }) => [specifier, mediaType ?? ""]));
      const imports = graph.modules.find(({ specifier }) => specifier === url)?.dependencies ?? [];
      return imports.flatMap(({ code: { specifier = "" } = {}, assertionType = "" }): Entry[] => {
        const isText = /text|bytes|css/.test(assertionType);
        const isData = isText || /Json|Wasm/.test(types.get(specifier) ?? "");
        return isData && specifier.startsWith("file:") ? [[isText ? "file" : "module", fileURLToPath(specifier)]] : [];
      });
    });
  }

  async #info<Answer>(args: readonly string[], place: Place): Promise<Answer | undefined> {
    const exit = await launchDeno(["info", "--json", ...args], this.#context.cwd, place, { outputLimit: ANSWER_LIMIT });
    return exit.code === 0 ? JSON.parse(exit.stdout) : undefined;
  }
}
