import { dirname, join, resolve } from "node:path";
import { parseJsonc } from "../../syntax/jsonc.ts";
import { ParityError } from "../../system/errors.ts";
import { isFile, readText } from "../../system/files.ts";
import { foldersUpFrom } from "../../system/paths.ts";
import { type Arguments, valuesOf } from "../arguments.ts";

/** The keys of deno.json that concern a test run. */
export interface DenoConfig {
  readonly workspace?: unknown;
  readonly links?: unknown;
  readonly importMap?: string;
  readonly vendor?: boolean;
  readonly compilerOptions?: object;
  readonly exclude?: readonly string[];
  readonly test?: { readonly include?: readonly string[]; readonly exclude?: readonly string[] };
  readonly coverage?: { readonly thresholds?: Readonly<Record<string, number>> };
}

/** A folder with a deno.json or a package.json. */
export interface Package {
  /** Absolute. */
  readonly folder: string;
  readonly config: DenoConfig;
  readonly hasMembers: boolean;
}

export const CONFIG_NAMES = ["deno.json", "deno.jsonc"];

/** The package that Deno starts from, and then the workspaces above it, of which it may be a member. */
export async function findPackages(cwd: string, args: Arguments): Promise<Package[]> {
  if (args.options.some(({ name }) => name === "--no-config")) return [];
  const [chosen] = valuesOf(args, "-c", "--config").map((file) => resolve(cwd, file));
  const packages: Package[] = [];
  for (const folder of foldersUpFrom(chosen ? dirname(chosen) : cwd)) {
    const isNearest = packages.length === 0;
    const file = isNearest && chosen ? chosen : CONFIG_NAMES.map((name) => join(folder, name)).find(isFile);
    const manifest = [join(folder, "package.json")].find(isFile);
    if (!file && !manifest) continue;
    const config = await readConfig<DenoConfig>(file);
    const hasMembers = Boolean(config.workspace ?? (await readConfig<{ workspaces?: unknown }>(manifest)).workspaces);
    if (isNearest || hasMembers) packages.push({ folder, config, hasMembers });
  }
  return packages;
}

async function readConfig<Config>(file: string | undefined): Promise<Config> {
  const config = file === undefined ? {} : await parseJsonc(readText(file));
  if (config === undefined) {
    throw new ParityError(`Cannot read ${file}: it is not JSON`, { hint: "Correct its syntax." });
  }
  return config as Config;
}
