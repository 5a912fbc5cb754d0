import { type Disk, stringsIn } from "./disk.ts";

const EXTENSIONS = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs", ".json", ".vue", ".d.ts", ".node"];

/** The files that a loader could take for a path: with an extension, as TypeScript, or as a folder. */
export async function filesFor(disk: Disk, path: string): Promise<string[]> {
  const files = asFile(disk, path);
  if (!disk.has(path, "package.json")) return files;
  const { main, module, source, types, typings } = await disk.json(disk.locate(path, "package.json"));
  const entries = stringsIn([main, module, source, types, typings]);
  return [...files, ...entries.flatMap((entry) => asFile(disk, disk.locate(path, entry)))];
}

function asFile(disk: Disk, path: string): string[] {
  const [, stem, kind] = /^(.*)\.([cm]?)jsx?$/.exec(path) ?? [];
  const compiled = stem === undefined ? [] : [`${stem}.${kind}ts`, `${stem}.tsx`, `${stem}.jsx`, `${stem}.d.${kind}ts`];
  const stems = [path, path === "" ? "index" : `${path}/index`];
  return disk.files([path, ...compiled, ...stems.flatMap((one) => EXTENSIONS.map((extension) => one + extension))]);
}

/**
 * What a map gives for a name, under every key and condition that fits. Such maps are `exports` and `imports` in
 * package.json, `paths` in tsconfig.json, and import maps, whose keys take in what follows a final slash.
 */
export function targetsIn(map: Readonly<Record<string, unknown>>, name: string): string[] {
  return Object.entries(map).flatMap(([key, value]) => {
    if (key === name) return stringsIn(value);
    const [before = "", after] = key.split("*");
    if (!name.startsWith(before)) return [];
    const rest = name.slice(before.length);
    if (after === undefined) {
      // Deno also maps what lies within a package that it fetches.
      const prefixes = stringsIn(value).filter((one) => key.endsWith("/") || (rest[0] === "/" && /^\w+:/.test(one)));
      return prefixes.map((prefix) => prefix + rest);
    }
    const middle = rest.slice(0, rest.length - after.length);
    return rest.endsWith(after) ? stringsIn(value).map((target) => target.split("*").join(middle)) : [];
  });
}
