import { basename, delimiter, isAbsolute, resolve } from "node:path";
import { statusOf } from "./files.ts";
import { platform } from "./platform/platform.ts";

/** The absolute folders on a PATH, by default Parity's own. */
export function pathFolders(path: string = Deno.env.get("PATH") ?? ""): string[] {
  // Windows allows quotes around a folder.
  return path.split(delimiter).map((folder) => folder.replace(/^"(.*)"$/, "$1")).filter((folder) => isAbsolute(folder));
}

/** The absolute path of a program: the first of its name on PATH, or else the one that a path from `cwd` names. */
export function findProgram(
  name: string,
  { cwd = ".", path }: { cwd?: string; path?: string } = {},
): string | undefined {
  return (basename(name) === name ? pathFolders(path) : [cwd])
    .flatMap((folder) => platform.programNames(name).map((file) => resolve(folder, file)))
    // An app from the Microsoft Store is a kind of link that cannot be followed.
    .find((file) =>
      (statusOf(file) ?? (platform.isUnix ? undefined : statusOf(file, Deno.lstatSync)))?.isDirectory === false
    );
}
