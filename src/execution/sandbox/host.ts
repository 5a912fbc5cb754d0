// Looks at this machine's files, any of which may be closed to us or go away meanwhile.
import { ParityError } from "../../system/errors.ts";
import { readText } from "../../system/files.ts";
import { homeFolder } from "../../system/paths.ts";

/** The real path, or `undefined` for one that is missing, loops or may not be entered. */
export function realPathOf(path: string): string | undefined {
  try {
    return Deno.realPathSync(path);
  } catch {
    return undefined;
  }
}

/** The entries of a folder; none if it is missing or may not be read. */
export function visibleEntries(folder: string): Deno.DirEntry[] {
  try {
    return [...Deno.readDirSync(folder)];
  } catch {
    return [];
  }
}

/** A file's text; none if it is missing or may not be read. */
export function textOf(path: string): string {
  try {
    return readText(path);
  } catch (cause) {
    // What Parity cannot look for, it could not hide.
    if (cause instanceof Deno.errors.NotCapable) {
      throw new ParityError(`Cannot sandbox the tests: Deno does not let Parity read ${path}`, {
        hint: "Run it with -A.",
        cause,
      });
    }
    return "";
  }
}

/** The real path of the home folder, or `/` if there is none. */
export function realHome(): string {
  return realPathOf(homeFolder() ?? "/") ?? "/";
}
