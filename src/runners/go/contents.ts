import { dirname, join } from "node:path";
import { entriesOf, readText } from "../../system/files.ts";
import { foldersUpFrom, isWithin } from "../../system/paths.ts";
import { ask } from "../ask.ts";
import type { Observation } from "../observation.ts";
import type { RunnerContext } from "../runner.ts";
import { type GoPackage, parseListing } from "./packages.ts";
import { type StartUp, startUpOf } from "./start_up.ts";

const CODE = ["GoFiles", "CgoFiles"] as const;
/** An edit of a build tag would bring an ignored file in. */
const OTHER = ["EmbedFiles", "IgnoredGoFiles", "CFiles", "CXXFiles", "HFiles", "SFiles", "SysoFiles"] as const;
const FIELDS = ["ImportPath", "Dir", "Standard", "Module", "Imports", "Deps", ...CODE, ...OTHER];

type Listed = Partial<Record<typeof CODE[number] | typeof OTHER[number] | "Imports" | "Deps", readonly string[]>> & {
  readonly ImportPath: string;
  readonly Dir?: string;
  readonly Standard?: boolean;
  readonly Module?: { readonly GoMod?: string; readonly Version?: string; readonly Replace?: { Version?: string } };
};

/** The standard packages through which code reaches files or variables. */
const READERS =
  /^(os|syscall|io\/ioutil|path\/filepath|(text|html)\/template|archive\/zip|crypto\/tls|net\/http|go|debug)(\/|$)/;
const DIALERS = /^(net|net\/(http|rpc|smtp|textproto)(\/.*)?|crypto\/tls|log\/syslog)$/;
/** Handlers and their tests import these too, and reach no server but their own. */
const SERVING = /^net\/http(\/httptest)?$/;
/** The clients of net/http, and an import of it under which they could have other names. */
const HTTP_CLIENTS =
  /\bhttp\.(Get|Head|Post|PostForm|(Default)?(Client|Transport)|RoundTripper)\b|(?<!\bimport)(?<=[\w.])[ \t]*["`]net\/http["`]/;
/** These import the network's packages for their types alone. */
const OFFLINE = /^github\.com\/(stretchr\/testify|spf13\/pflag|google\/uuid)(\/|$)/;
/** These read before the tests start, or by system calls of their own. */
const UNLOGGED_PACKAGES = /\/autoload$|^modernc\.org\/libc$/;
const UNLOGGED_CALLS = /\b(syscall|unix)\.(Open|L?[Ss]tat|Access|Getenv|(Raw)?Syscall)|\bos\.Readlink\b/;
const STARTS = /\b(StartProcess|(syscall|unix)\.(Fork)?Exec)\b/;

/** What a test binary depends on, whichever of its tests run. Paths are absolute. */
export interface Contents extends Required<Pick<Observation, "modules" | "files" | "directories">> {
  readonly processes: readonly string[];
  readonly connections: readonly string[];
  readonly copiesEnvironment: boolean;
  /** Whether the test log can be trusted to show all that it reads. */
  readonly logsAllReads: boolean;
  readonly tearsDown: boolean;
}

interface FileFacts extends StartUp {
  readonly isUnlogged: boolean;
  readonly starts: boolean;
  readonly hasHttpClient: boolean;
  readonly copiesEnvironment: boolean;
}

/** Finds out what is compiled into the test binaries. */
export class BinaryContents {
  readonly #context: RunnerContext;
  readonly #flags: readonly string[];
  readonly #contents = new Map<GoPackage, Contents>();
  readonly #facts = new Map<string, Promise<FileFacts>>();

  constructor(context: RunnerContext, listFlags: readonly string[]) {
    this.#context = context;
    this.#flags = listFlags;
  }

  /** Nothing if `go` cannot tell, as for a package that does not compile. */
  of(found: GoPackage): Contents | undefined {
    return this.#contents.get(found);
  }

  async list(packages: Iterable<GoPackage>): Promise<void> {
    const missing = new Set([...packages].filter((found) => !this.#contents.has(found)));
    for (const [module, group] of Map.groupBy(missing, (found) => found.module)) {
      const command = ["go", "list", "-e", "-deps", "-test", `-json=${FIELDS}`, ...this.#flags];
      const text = await ask(this.#context, {
        command: [...command, ...group.map(({ folder }) => folder)],
        cwd: module,
        failure: `Cannot list the imports of the Go packages in ${module}`,
      });
      const graph = new Map(parseListing<Listed>(text).map((listed) => [listed.ImportPath, listed]));
      for (const found of group) {
        const main = graph.get(`${found.importPath}.test`);
        if (!main || graph.get(found.importPath)?.Standard) continue;
        this.#contents.set(found, await this.#describe(importedBy(main, graph), graph));
      }
    }
  }

  async #describe(linked: readonly Listed[], graph: ReadonlyMap<string, Listed>): Promise<Contents> {
    const own = linked.filter(isLocal);
    // Those that are vendored can be edited too.
    const editable = linked.filter((listed) => isLocal(listed) || isWithin(this.#context.root, listed.Dir!));
    const facts: FileFacts[] = [];
    let readsEarly = false;
    for (const listed of own) {
      const found = await Promise.all(pathsIn(listed, CODE).map((path) => this.#factsOf(path)));
      facts.push(...found);
      readsEarly ||= found.some(({ makesCalls }) => makesCalls) &&
        importsOf([listed, ...importedBy(listed, graph)], READERS).length > 0;
    }
    const isUnlogged = linked.some(({ ImportPath, CgoFiles }) => CgoFiles || UNLOGGED_PACKAGES.test(ImportPath));
    const online = linked.filter(({ ImportPath }) => !OFFLINE.test(ImportPath));
    const onlyServes = !facts.some(({ hasHttpClient }) => hasHttpClient) &&
      importsOf(online.filter((listed) => !isLocal(listed)), SERVING).length === 0;
    const manifests = new Set(own.flatMap(({ Module }) => Module?.GoMod ?? []));
    return {
      modules: editable.flatMap((listed) => pathsIn(listed, CODE)),
      files: [
        ...editable.flatMap((listed) => pathsIn(listed, OTHER)),
        ...[...manifests].flatMap((path) => [path, path.replace(/mod$/, "sum")]),
      ],
      // A new file joins its package, or a pattern that is embedded.
      directories: [...new Set(editable.flatMap((listed) => [listed.Dir!, ...embeddedFolders(listed)]))],
      processes: facts.some(({ starts }) => starts) ? ["a program"] : importsOf(linked, /^os\/exec$/),
      connections: importsOf(online, DIALERS).filter((name) => !onlyServes || !SERVING.test(name)),
      copiesEnvironment: facts.some(({ copiesEnvironment }) => copiesEnvironment),
      logsAllReads: !readsEarly && !isUnlogged && !facts.some(({ isUnlogged }) => isUnlogged),
      tearsDown: facts.some(({ tearsDown }) => tearsDown),
    };
  }

  #factsOf(path: string): Promise<FileFacts> {
    return this.#facts.getOrInsertComputed(path, () => factsOf(readText(path)));
  }
}

async function factsOf(text: string): Promise<FileFacts> {
  return {
    ...await startUpOf(text),
    isUnlogged: UNLOGGED_CALLS.test(text),
    starts: STARTS.test(text),
    hasHttpClient: HTTP_CLIENTS.test(text),
    copiesEnvironment: /\bEnviron\(/.test(text),
  };
}

/** All that a package imports, directly or not, beyond the standard library. */
function importedBy({ Deps = [] }: Listed, graph: ReadonlyMap<string, Listed>): Listed[] {
  return Deps.flatMap((name) => graph.get(name) ?? []).filter(({ Standard, Dir }) => !Standard && Dir);
}

/** Whether a package is in a folder of the user's, as opposed to a downloaded version. */
function isLocal({ Module }: Listed): boolean {
  return !(Module?.Replace ?? Module)?.Version;
}

function importsOf(packages: readonly Listed[], pattern: RegExp): string[] {
  return [...new Set(packages.flatMap(({ Imports = [] }) => Imports))].filter((name) => pattern.test(name));
}

function pathsIn(listed: Listed, fields: typeof CODE | typeof OTHER): string[] {
  return fields.flatMap((field) => listed[field] ?? []).map((name) => join(listed.Dir!, name));
}

function embeddedFolders({ Dir = "", EmbedFiles = [] }: Listed): string[] {
  const holders = EmbedFiles.flatMap((name) => foldersUpFrom(dirname(join(Dir, name))));
  const folders = new Set(holders.filter((folder) => folder !== Dir && isWithin(Dir, folder)));
  for (const folder of folders) {
    for (const { name, isDirectory } of entriesOf(folder)) if (isDirectory) folders.add(join(folder, name));
  }
  return [...folders];
}
