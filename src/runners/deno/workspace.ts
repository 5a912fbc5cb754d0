import { dirname, join, resolve } from "node:path";
import { messageOf, ParityError } from "../../system/errors.ts";
import { isFile, isInstalledPackages, listFiles, readText } from "../../system/files.ts";
import { foldersUpFrom } from "../javascript/project_install.ts";
import { patternsOf } from "./patterns.ts";

/** The keys of deno.json that concern a test run. */
export interface DenoConfig {
  readonly workspace?: readonly string[] | { readonly members?: readonly string[] };
  readonly vendor?: boolean;
  readonly compilerOptions?: unknown;
  readonly exclude?: readonly string[];
  readonly test?: { readonly include?: readonly string[]; readonly exclude?: readonly string[] };
  readonly coverage?: { readonly thresholds?: Readonly<Record<string, number>> };
}

export interface Package {
  /** Absolute. */
  readonly folder: string;
  /** Absent without a deno.json. */
  readonly config?: DenoConfig;
}

export interface Workspace {
  readonly root: Package;
  /** Those with a deno.json. The others follow the root's settings. */
  readonly members: readonly Package[];
}

const CONFIG_NAMES = ["deno.json", "deno.jsonc"];

/** The workspace that Deno finds from a folder, or from the absolute file that `--config` names. */
export function findWorkspace(cwd: string, configFile?: string): Workspace {
  const above = foldersUpFrom(configFile ? dirname(configFile) : cwd).filter(isPackage);
  const start = configFile
    ? { folder: dirname(configFile), config: readConfig<DenoConfig>(configFile) }
    : packageAt(above[0] ?? cwd);
  for (const folder of new Set([start.folder, ...above])) {
    const root = folder === start.folder ? start : packageAt(folder);
    const members = membersOf(root);
    if (members && (root === start || members.includes(start.folder))) {
      return { root, members: members.filter(configFileIn).map(packageAt) };
    }
  }
  return { root: start, members: [] };
}

function isPackage(folder: string): boolean {
  return configFileIn(folder) !== undefined || isFile(join(folder, "package.json"));
}

function configFileIn(folder: string): string | undefined {
  return CONFIG_NAMES.map((name) => join(folder, name)).find(isFile);
}

function packageAt(folder: string): Package {
  const file = configFileIn(folder);
  return file ? { folder, config: readConfig<DenoConfig>(file) } : { folder };
}

function membersOf({ folder, config: { workspace } = {} }: Package): string[] | undefined {
  const manifest = join(folder, "package.json");
  const npm = isFile(manifest) ? readConfig<{ workspaces?: unknown }>(manifest).workspaces : undefined;
  const lists = [workspace && "members" in workspace ? workspace.members : workspace, npm].filter(Array.isArray);
  if (lists.length === 0) return undefined;
  const patterns = patternsOf(folder, lists.flat());
  const candidates = patterns.flatMap(({ base, isGlob }) =>
    isGlob ? listFiles(base, isInstalledPackages).map((path) => resolve(base, path, "..")) : [base]
  );
  const isListed = (member: string): boolean => patterns.findLast(({ names }) => names(member))?.isNegated === false;
  return [...new Set(candidates)].filter((member) => member !== folder && isListed(member) && isPackage(member));
}

function readConfig<T>(file: string): T {
  // Strings match first, so that nothing inside one is taken for a comment or a trailing comma.
  const json = readText(file)
    .replace(/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g, "$1")
    .replace(/("(?:\\.|[^"\\])*")|,(?=\s*[\]}])/g, "$1");
  try {
    return JSON.parse(json.trim() || "{}") ?? {};
  } catch (cause) {
    throw new ParityError(`Cannot read ${file}: ${messageOf(cause)}`, { hint: "Correct its syntax.", cause });
  }
}
