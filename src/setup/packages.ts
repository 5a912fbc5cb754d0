import { posix } from "node:path";
import { ENVIRONMENT_MARKS, exists, isInstalledPackages, listFiles } from "../system/files.ts";
import { pathBeneath } from "../system/paths.ts";
import type { Ecosystem, Package } from "./ecosystem.ts";
import { ECOSYSTEMS } from "./ecosystems/ecosystems.ts";
import { Folder } from "./folder.ts";

/** The files that mark a virtual environment, a conda environment and a cache such as cargo's `target`. */
const GENERATED_MARKS = [...ENVIRONMENT_MARKS, "CACHEDIR.TAG"];
/** A manifest in such a place describes something to test or to show, or a copy. */
const NOT_OUR_OWN =
  /(^|\/)((__)?fixtures?(__)?|testdata|examples?|samples?|dist|third_party)(\/|$)|(^|\/)(tests?|__tests__|build|target|templates?)\//i;

interface Growing extends Package {
  readonly files: string[];
  readonly foreign: string[];
}

/** The project's own packages, each before those inside it. `assumesRoot` adds one where no manifest is needed. */
export async function findPackages(
  root: string,
  onUnreadable: (path: string) => void,
  assumesRoot = false,
): Promise<Package[]> {
  const installed: string[] = [];
  const files = listFiles(root, (folder) => isInstalled(root, folder) && installed.push(folder) > 0);
  const packages: Package[] = [];
  for (const ecosystem of ECOSYSTEMS) {
    const byFolder = new Map<string, Growing>();
    const give = (path: string, list: "files" | "foreign"): Package | undefined => {
      const owner = ancestorsOf(path).map((folder) => byFolder.get(folder)).find(Boolean);
      owner?.[list].push(pathBeneath(owner.folder.path, path)!);
      return owner;
    };
    const assumed = assumesRoot && ecosystem.needsNoManifest ? [""] : [];
    for (const path of new Set([...assumed, ...manifestFolders(ecosystem, files)])) {
      const folder = new Folder(root, path, onUnreadable);
      const isNested = ancestorsOf(path).some((outer) => byFolder.has(outer));
      if (isNested && await ecosystem.isNestedPackage?.(folder) === false) continue;
      byFolder.set(path, { ecosystem, folder, files: [], foreign: [], parent: give(path, "foreign") });
    }
    for (const path of files) if (ecosystem.extensions.includes(posix.extname(path))) give(path, "files");
    for (const path of installed) give(path, "foreign");
    packages.push(...byFolder.values().filter(({ folder }) => !NOT_OUR_OWN.test(folder.path)));
  }
  return packages;
}

function isInstalled(root: string, folder: string): boolean {
  return isInstalledPackages(folder) || /(^|\/)(vendor|site-packages|bower_components)$/.test(folder) ||
    GENERATED_MARKS.some((mark) => !folder.endsWith("__pycache__") && exists(`${root}/${folder}/${mark}`));
}

/** Each folder before those inside it. */
function manifestFolders({ manifests }: Ecosystem, files: readonly string[]): string[] {
  const folders = files.map((path) => posix.parse(path)).filter(({ base }) => manifests.includes(base));
  return [...new Set(folders.map(({ dir }) => dir))].sort();
}

/** `a/b`, `a` and the root, for `a/b/c`. */
export function ancestorsOf(path: string): string[] {
  if (path === "") return [];
  return path.split("/").map((_, index, segments) => segments.slice(0, index).join("/")).reverse();
}
