import { posix } from "node:path";
import { type Disk, folderOf, foldersFrom, type Json, mappingOf, stringsIn } from "./disk.ts";
import { memoized } from "./memo.ts";

/** A map from names to specifiers, which are read as if in a file of `folder`. */
export interface Aliases {
  readonly folder: string;
  readonly map: Json;
  /** Whether its targets are paths, even without a leading dot. */
  readonly holdsPaths: boolean;
}

/** The options of TypeScript that name files, each with the folder that it is relative to. */
interface PathOptions {
  readonly baseUrl?: string;
  readonly paths?: { readonly folder: string; readonly map: Json };
}

/** Gives the aliases that may hold in a folder: those of every config in it or above it. */
export function aliasReader(disk: Disk): (folder: string) => Promise<Aliases[]> {
  const own = memoized(async (folder): Promise<Aliases[]> => {
    const configs = disk.names(folder).map((name): Aliases[] | Promise<Aliases[]> => {
      const path = posix.join(folder, name);
      if (/^[jt]sconfig.*\.json$/.test(name)) return compilerAliases(disk, path);
      return /^(deno\.jsonc?|package\.json|import[_-]?map\.json)$/.test(name) ? importMap(disk, path) : [];
    });
    return (await Promise.all(configs)).flat();
  });
  return memoized(async (folder) => (await Promise.all(foldersFrom(folder).map(own))).flat());
}

async function importMap(disk: Disk, config: string): Promise<Aliases[]> {
  const { importMap } = await disk.json(config);
  const paths = [config, ...stringsIn(importMap).map((path) => disk.locate(folderOf(config), path))];
  const maps = await Promise.all(paths.map(async (path) => {
    const { imports, scopes } = await disk.json(path);
    return [imports, ...Object.values(mappingOf(scopes))]
      .map((map) => ({ folder: folderOf(path), map: mappingOf(map), holdsPaths: false }));
  }));
  return maps.flat();
}

async function compilerAliases(disk: Disk, config: string): Promise<Aliases[]> {
  const { baseUrl, paths } = await pathOptions(disk, config, folderOf(config), new Set());
  return [
    ...baseUrl === undefined ? [] : [{ folder: baseUrl, map: { "*": "*" }, holdsPaths: true }],
    ...paths === undefined ? [] : [{ folder: baseUrl ?? paths.folder, map: paths.map, holdsPaths: true }],
  ];
}

async function pathOptions(disk: Disk, config: string, configDir: string, seen: Set<string>): Promise<PathOptions> {
  if (seen.has(config)) return {};
  seen.add(config);
  const folder = folderOf(config);
  const { extends: bases, compilerOptions } = await disk.json(config);
  let options: PathOptions = {};
  for (const base of stringsIn(bases).flatMap((name) => extended(disk, folder, name))) {
    options = { ...options, ...await pathOptions(disk, base, configDir, seen) };
  }
  const expanded = (path: string): string => path.replace("${configDir}", () => disk.absolute(configDir));
  const { baseUrl, paths } = mappingOf(compilerOptions);
  const targets = Object.entries(mappingOf(paths)).map(([key, value]) => [key, stringsIn(value).map(expanded)]);
  return {
    ...options,
    ...(typeof baseUrl === "string" && { baseUrl: disk.locate(folder, expanded(baseUrl)) }),
    ...(paths !== undefined && { paths: { folder, map: Object.fromEntries(targets) } }),
  };
}

function extended(disk: Disk, folder: string, name: string): string[] {
  const homes = /^[./]/.test(name) ? [folder] : foldersFrom(folder).map((one) => posix.join(one, "node_modules"));
  const paths = homes.map((home) => disk.locate(home, name));
  return disk.files(paths.flatMap((path) => [path, `${path}.json`, `${path}/tsconfig.json`])).slice(0, 1);
}
