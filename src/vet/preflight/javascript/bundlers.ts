import { posix } from "node:path";
import { type Disk, foldersFrom } from "../../../impact/graph/disk.ts";
import { filesFor } from "../../../impact/graph/script_files.ts";

/** What the configs around a test may do to its imports. They are code, so they are only searched. */
export interface Bundling {
  /** Whether a name that is no path may mean anything at all. */
  readonly remaps: boolean;
  /** The text of the configs that remap. */
  readonly remapping: string;
  /** The text of the scripts that the configs name, such as set-up files. */
  readonly setUp: string;
}

const CONFIG = /^((vite|vitest|jest|babel|webpack)\.[\w.-]+|\.(babelrc|mocharc|swcrc|pnp)[\w.]*|deno\.jsonc?)$/;
const REMAPS = new RegExp(
  [
    /alias|Mapper|modulePaths|moduleDirectories|resolver|plugins|preset(?!\W+ts-jest)|extends|projects/,
    /\b(loader|links|patch|pnp|paths)\b|"require"|\brequire:/,
    // Settings may come from any module but the framework's own.
    /(\bfrom|\brequire\()\s*["'](?!node:|(path|url|jest|vite|vitest\/config|ts-jest)["'])/,
  ].map(({ source }) => source).join("|"),
);

export async function bundlingIn(disk: Disk, folders: readonly string[]): Promise<Bundling> {
  const [remapping, setUp] = [[] as string[], [] as string[]];
  for (const folder of new Set(folders.flatMap(foldersFrom))) {
    const { jest, mocha, babel, _moduleAliases } = await disk.json(posix.join(folder, "package.json"));
    const texts = disk.names(folder).filter((name) => CONFIG.test(name)).map((name) =>
      disk.text(posix.join(folder, name))
    );
    for (const text of [...texts, JSON.stringify({ jest, mocha, babel, alias: _moduleAliases })]) {
      if (REMAPS.test(text)) remapping.push(text);
      for (const [, path = ""] of text.matchAll(/["'](?:<rootDir>\/)?([\w./-]*[./][\w./-]*\w)["']/g)) {
        setUp.push(...(await filesFor(disk, disk.locate(folder, path))).map((file) => disk.text(file)));
      }
    }
  }
  return { remaps: remapping.length > 0, remapping: remapping.join("\n"), setUp: setUp.join("\n") };
}

/** Gives a test of whether a specifier may be mocked by this code. Only last names are compared, to be on the safe side. */
export function mocksIn(text: string): (specifier: string) => boolean {
  const mocks = text.matchAll(/(?:mock(?:Module|\.module)?|replace(?:Esm)?)\(\s*(?:import\()?["'`]([^"'`]+)/gi);
  const names = new Set(mocks.map(([, specifier = ""]) => lastName(specifier)));
  return (specifier) => names.has(lastName(specifier));
}

function lastName(specifier: string): string {
  return posix.basename(specifier.replace(/(\/index)?(\.[cm]?[jt]sx?)?$/, ""));
}
