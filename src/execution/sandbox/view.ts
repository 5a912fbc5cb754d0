import { join } from "node:path";
import type { Permissions } from "../../config/config.ts";
import { ParityError } from "../../system/errors.ts";
import { exists, isDirectory } from "../../system/files.ts";
import { foldersUpFrom, isWithin } from "../../system/paths.ts";
import { statePaths } from "../../system/state.ts";
import { pathsOf } from "./grants.ts";
import { realHome, realPathOf } from "./host.ts";
import { type Mount, shown } from "./mounts.ts";
import { credentialFiles } from "./secrets.ts";
import { survey } from "./survey.ts";
import { sweep } from "./sweep.ts";

/** Where JavaScript tools write as they start. */
export const PACKAGE_CACHES = [".cache", ".vite", ".vite-temp"];

/** The paths of a sandbox. All are absolute. */
export interface Places {
  /** The real path of the project, which is read-only. */
  readonly root: string;
  /** Parity's own folders, through which results come out. They are created if missing. */
  readonly writable: readonly string[];
  /** What else the tests may read. */
  readonly readable?: readonly string[] | undefined;
  /** Folders to show read-only in another place, inside a writable one, by that place. */
  readonly borrowed?: Readonly<Record<string, string>> | undefined;
  /** What stays read-only beneath a granted folder, as `.git` and `.parity` do. */
  readonly guarded?: readonly string[] | undefined;
}

/** What any back end shows of a project. */
export interface View {
  readonly mounts: readonly Mount[];
  /** For a back end that runs this machine's programs. */
  readonly interpreters: readonly Mount[];
  /** Files to show as empty. */
  readonly hidden: readonly string[];
  /** What the permissions name, which is never hidden. */
  readonly named: readonly string[];
}

export function viewOf(places: Places, permissions: Permissions): View {
  const { root, readable = [] } = places;
  if (root === "/" || root === realHome()) {
    throw new ParityError(`Cannot sandbox ${root}: the tests would read all of the home folder`, {
      hint: "Move the project into a folder of its own, or point HOME elsewhere.",
    });
  }
  const guarded = [statePaths(root).folder, join(root, ".git"), ...places.guarded ?? []];
  const granted = permissions.write === true ? [root] : grantedPaths(permissions, "write", root);
  const writable = granted.map((path) => writableGrant(path, root, guarded));
  // A run that was killed swept nothing.
  for (const folder of places.writable) sweep(folder);
  const borrowed = Object.entries(places.borrowed ?? {}).filter(([, source]) => isDirectory(source));
  for (const folder of [...places.writable, ...borrowed.map(([path]) => path)]) {
    Deno.mkdirSync(folder, { recursive: true });
  }
  const isWritable = (path: string): boolean => writable.some((folder) => isWithin(folder, path));
  const found = survey(root, writable);
  const read = ["read", "ffi"].flatMap((key) => grantedPaths(permissions, key, root)).filter((path) =>
    !isWritable(path)
  );
  return {
    mounts: [
      ...found.packages,
      ...[...readable, ...read, root].flatMap((path) => shown(path)),
      ...found.nodeModules.flatMap(packageCaches),
      ...writable.flatMap((path) => shown(path, "write")),
      ...guarded.filter((path) => isWritable(path) && realPathOf(path) === path).flatMap((path) => shown(path)),
      ...places.writable.flatMap((path) => shown(path, "write")),
      ...borrowed.map(([path, source]): Mount => ({ kind: "read", path, source })),
    ],
    interpreters: found.interpreters,
    hidden: [...found.channels, ...credentialFiles(found.members)],
    named: [...pathsOf(permissions, "read", root), ...writable],
  };
}

/** Leaves out the folders of which a sandbox has its own. */
function grantedPaths(permissions: Permissions, key: string, root: string): string[] {
  return pathsOf(permissions, key, root).filter((path) => {
    const real = realPathOf(path) ?? path;
    if (real !== "/") return real !== "/tmp" && !/^\/(proc|dev)(\/|$)/.test(real);
    throw new ParityError(`Cannot grant "/" in test.permissions.${key} in a sandbox`, {
      hint: "Name the folders that tests need.",
    });
  });
}

function writableGrant(path: string, root: string, guarded: readonly string[]): string {
  const refuse = (reason: string): never => {
    throw new ParityError(`Cannot grant ${path} in test.permissions.write: ${reason}`, {
      hint: "Grant another folder. The artifact of test.coverage needs no grant.",
    });
  };
  if (guarded.some((folder) => isWithin(folder, path))) refuse("it belongs to Parity or to git");
  const existing = foldersUpFrom(path).find(exists)!;
  // An earlier test may have made the link.
  if (isWithin(root, path) && realPathOf(existing) !== existing) refuse("it lies behind a link");
  if (existing !== path) Deno.mkdirSync(path, { recursive: true });
  return path;
}

function packageCaches(nodeModules: string): Mount[] {
  return PACKAGE_CACHES.map((name) => join(nodeModules, name)).flatMap((path): Mount[] => {
    try {
      // A mount needs a folder to stand on.
      Deno.mkdirSync(path, { recursive: true });
    } catch {
      // Packages that are read-only outside the sandbox stay so inside.
    }
    return realPathOf(path) === path ? [{ kind: "temporary", path }] : [];
  });
}
