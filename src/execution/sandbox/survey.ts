import { join } from "node:path";
import { isFile, isInstalledPackages, VENDOR_MARKS } from "../../system/files.ts";
import { foldersUpFrom, isWithin } from "../../system/paths.ts";
import { realPathOf, visibleEntries } from "./host.ts";
import { linksTo, type Mount } from "./mounts.ts";
import { interpreterOf, shownUnlessHome } from "./toolchains.ts";

/** A folder with one of these is a project in its own right, with settings of its own. */
const MANIFESTS = /^(package\.json|deno\.jsonc?|pyproject\.toml|composer\.json|go\.mod|Cargo\.toml|pom\.xml)$/;

/** What a walk through a project finds that a sandbox must know. */
export interface Survey {
  /** Installed packages that the project uses from elsewhere. */
  readonly packages: Mount[];
  /** The Pythons of its virtual environments. */
  readonly interpreters: Mount[];
  /** Its real `node_modules` folders, and those above it. */
  readonly nodeModules: string[];
  /** Sockets and named pipes, which a read-only mount leaves usable. */
  readonly channels: string[];
  /** The folders of a monorepo's projects. */
  readonly members: string[];
}

/** Walks a project, but not its packages, nor the folders in which an earlier test may have planted a link. */
export function survey(root: string, writable: readonly string[]): Survey {
  const found: Survey = { packages: [], interpreters: [], nodeModules: [], channels: [], members: [] };
  const addPackages = (path: string): void => {
    const real = realPathOf(path);
    const folder = real && packagesHolding(real);
    if (folder) found.packages.push(...linksTo(path), ...shownUnlessHome(folder));
  };
  const addNodeModules = (path: string): void => {
    const real = realPathOf(path);
    if (real === undefined || !isInstalledPackages(real)) return;
    found.nodeModules.push(real);
    addPackages(path);
    for (const link of linkedPackages(real)) addPackages(link);
  };

  for (const above of foldersUpFrom(root).slice(1)) addNodeModules(join(above, "node_modules"));
  const folders = [root];
  for (const folder of folders) {
    for (const entry of visibleEntries(folder)) {
      if (MANIFESTS.test(entry.name)) found.members.push(folder);
      if (entry.isFile) continue;
      const path = `${folder}/${entry.name}`;
      if (writable.includes(path) || entry.name === ".parity" || entry.name === ".git") continue;
      if (entry.name === "node_modules") addNodeModules(path);
      else if (entry.name.includes("env") && realPathOf(join(path, "pyvenv.cfg"))) {
        addPackages(path);
        found.interpreters.push(...interpreterOf(path));
      } else if (entry.isDirectory) folders.push(path);
      else if (!entry.isSymlink) found.channels.push(path);
      else if (entry.name === "vendor") addPackages(path);
    }
  }
  return { ...found, packages: found.packages.filter(({ path }) => !isWithin(root, path)) };
}

/** The folder to show for the target of a link. A link to anything but packages shows nothing. */
function packagesHolding(real: string): string | undefined {
  const marks = ["pyvenv.cfg", "package.json", ...VENDOR_MARKS];
  return foldersUpFrom(real).findLast(isInstalledPackages) ??
    (marks.some((mark) => isFile(join(real, mark))) ? real : undefined);
}

function linkedPackages(folder: string): string[] {
  return visibleEntries(folder).flatMap(({ name, isSymlink, isDirectory }) => {
    if (isSymlink) return [join(folder, name)];
    return isDirectory && name.startsWith("@") ? linkedPackages(join(folder, name)) : [];
  });
}
