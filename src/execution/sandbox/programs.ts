import { basename, isAbsolute, join } from "node:path";
import { findProgram, pathFolders } from "../../system/programs.ts";
import { realPathOf, visibleEntries } from "./host.ts";
import { type Mount, shown } from "./mounts.ts";
import { shownUnlessHome } from "./toolchains.ts";

const SYSTEM_FOLDERS = ["/bin", "/sbin", "/usr/bin", "/usr/sbin", "/usr/local/bin", "/usr/local/sbin"];

/**
 * Empties the folders of installed programs, but for the given ones in any version, such as `python3.12` for `python`.
 * One that is given by its path also takes the place of the first of its name on PATH, which may be a wrapper script.
 */
export function onlyPrograms(programs: readonly string[], root: string): Mount[] {
  const stemOf = (name: string): string => basename(name).replace(/[\d.]+$/, "");
  const stems = new Set(programs.map(stemOf));
  const folders = [...SYSTEM_FOLDERS, ...pathFolders()].flatMap((folder) => shownUnlessHome(folder).at(-1)?.path ?? [])
    .filter((folder) => folder !== root);
  const kept = [...new Set(folders)].flatMap((folder) =>
    visibleEntries(folder).filter(({ name }) => stems.has(stemOf(name))).flatMap(({ name }) =>
      shown(join(folder, name))
    )
  );
  const replaced = programs.filter((program) => isAbsolute(program)).flatMap((target): Mount[] => {
    const first = findProgram(basename(target));
    if (first === undefined || realPathOf(first) === realPathOf(target)) return [];
    return [{ kind: "link", path: join(realPathOf(join(first, ".."))!, basename(first)), target }];
  });
  return [...folders.map((path): Mount => ({ kind: "emptied", path })), ...kept, ...replaced];
}
