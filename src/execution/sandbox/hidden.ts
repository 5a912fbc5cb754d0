import { join } from "node:path";
import { isWithin, relativePath } from "../../system/paths.ts";
import type { Mount } from "./mounts.ts";
import { credentialFiles } from "./secrets.ts";
import { PACKAGE_CACHES } from "./view.ts";

/** A folder that tests must not read, but that their paths lead through. All paths are real. */
export interface HiddenFolder {
  readonly path: string;
  /** What they find in its place. */
  readonly standIn: string;
  /** The folders in it that they still read. The stand-in has an empty one for each. */
  readonly except: readonly string[];
}

/** Nothing else of the folder is shown: not by PATH or a grant, and not what is saved there later. */
export function withHidden(mounts: readonly Mount[], hidden: HiddenFolder | undefined): readonly Mount[] {
  if (!hidden) return mounts;
  const { path: folder, standIn, except } = hidden;
  return [
    ...except.map((path): Mount => ({ kind: "read", path })),
    ...mounts.filter(({ path }) => !isWithin(folder, path) || except.some((kept) => isWithin(kept, path))),
    { kind: "read", path: folder, source: standIn },
  ];
}

/** What to show as empty there. A bundler's cache holds what it has read. */
export function emptiedIn({ path, standIn, except }: HiddenFolder): string[] {
  return [
    ...credentialFiles([standIn]).map((file) => join(path, relativePath(standIn, file))),
    ...except.flatMap((folder) => PACKAGE_CACHES.map((name) => join(folder, name))),
  ];
}
