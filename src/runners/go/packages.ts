import { dirname, join } from "node:path";
import { goTestsIn } from "../../syntax/go_tests.ts";
import { isFile, readText } from "../../system/files.ts";
import { foldersUpFrom, isWithin, projectPath, sortedPaths } from "../../system/paths.ts";
import { ask } from "../ask.ts";
import type { RunnerContext } from "../runner.ts";
import { type GoFlags, listFlags } from "./flags.ts";

/** Folders that `./...` never enters. */
const IGNORED = /(^|\/)(testdata|vendor|[_.][^/]*)\//;

export interface GoPackage {
  readonly importPath: string;
  /** The absolute folder of its files. */
  readonly folder: string;
  /** The absolute folder in which the `go` command finds it. */
  readonly module: string;
  readonly sources: readonly string[];
  /** The functions to run, by test file. Files of helpers and benchmarks are left out. */
  readonly tests: ReadonlyMap<string, readonly string[]>;
}

interface Listed {
  readonly Dir?: string;
  readonly ImportPath: string;
  readonly GoFiles?: string[];
  readonly CgoFiles?: string[];
  readonly TestGoFiles?: string[];
  readonly XTestGoFiles?: string[];
}

/** The packages that `go test` would build with these flags, so build tags hold. */
export async function listPackages(context: RunnerContext, flags: GoFlags): Promise<GoPackage[]> {
  const buildFlags = listFlags(flags);
  const fields = "-json=Dir,ImportPath,GoFiles,CgoFiles,TestGoFiles,XTestGoFiles";
  const hasPatterns = flags.packages.length > 0;
  const packages: GoPackage[] = [];
  for (const module of hasPatterns ? [context.cwd] : modulesOf(context)) {
    // With -e, a file that does not parse fails its own package's tests, not the search for all.
    const tolerance = hasPatterns ? [] : ["-e"];
    const command = ["go", "list", ...tolerance, fields, ...buildFlags, ...hasPatterns ? flags.packages : ["./..."]];
    const text = await ask(context, { command, cwd: module, failure: `Cannot list the Go packages in ${module}` });
    for (const listed of parseListing<Listed>(text)) {
      if (listed.Dir && isWithin(context.root, listed.Dir)) packages.push(await describe(listed, module, context.root));
    }
  }
  return [...new Map(packages.map((found) => [found.folder, found])).values()];
}

/** `go list -json` prints one object after another. */
export function parseListing<Entry>(text: string): Entry[] {
  return JSON.parse(`[${text.replaceAll("}\n{", "},{")}]`);
}

async function describe(listed: Listed, module: string, root: string): Promise<GoPackage> {
  const { Dir: folder = "", GoFiles = [], CgoFiles = [], TestGoFiles = [], XTestGoFiles = [] } = listed;
  const pathOf = (name: string): string => projectPath(root, join(folder, name))!;
  const tests = new Map<string, string[]>();
  for (const name of [...TestGoFiles, ...XTestGoFiles]) {
    const functions = await goTestsIn(readText(join(folder, name)));
    if (functions.length > 0) tests.set(pathOf(name), functions);
  }
  return { importPath: listed.ImportPath, folder, module, sources: [...GoFiles, ...CgoFiles].map(pathOf), tests };
}

/** The runner's folder, and the modules beneath it that hold sources, since `./...` stops at each `go.mod`. */
function modulesOf({ root, cwd, sources }: RunnerContext): string[] {
  const folders = new Set(
    sources.flatMap((source) => projectPath(cwd, join(root, source)) ?? [])
      .filter((path) => !IGNORED.test(path)).map((path) => dirname(join(cwd, path))),
  );
  const nested = [...folders].flatMap((folder) => moduleAround(folder) ?? []).filter((module) => isWithin(cwd, module));
  return sortedPaths(moduleAround(cwd) || nested.length === 0 ? [cwd, ...nested] : nested);
}

function moduleAround(folder: string): string | undefined {
  return foldersUpFrom(folder).find((above) => isFile(join(above, "go.mod")));
}
