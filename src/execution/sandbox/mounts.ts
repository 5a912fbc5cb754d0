import { dirname, join, resolve } from "node:path";
import { unlessMissing } from "../../system/errors.ts";
import { foldersUpFrom, isWithin } from "../../system/paths.ts";
import { realPathOf } from "./host.ts";

/** What a sandbox shows at an absolute path. Whatever no mount shows does not exist there. */
export type Mount =
  /** This machine's file or folder at `source`, which defaults to the same path. */
  | { readonly kind: "read" | "write"; readonly path: string; readonly source?: string }
  /** A writable folder in memory, which starts empty. */
  | { readonly kind: "temporary"; readonly path: string }
  /** A read-only folder that holds only the mounts beneath it. */
  | { readonly kind: "emptied"; readonly path: string }
  | { readonly kind: "link"; readonly path: string; readonly target: string };

/** Shows a path, if it exists, with each link on the way to it. */
export function shown(path: string, kind: "read" | "write" = "read"): Mount[] {
  const real = realPathOf(path);
  if (real === undefined) return [];
  return real === path ? [{ kind, path }] : [...linksTo(path), { kind, path: real }];
}

/** The outermost part of a path that is a link. */
export function firstLinkOn(path: string): string | undefined {
  return foldersUpFrom(path).findLast((step) => unlessMissing(() => Deno.lstatSync(step))?.isSymlink);
}

/** The links that the system follows to reach a path that exists. */
export function linksTo(path: string): Mount[] {
  const link = firstLinkOn(path);
  if (link === undefined) return [];
  const target = resolve(dirname(link), Deno.readLinkSync(link));
  return [{ kind: "link", path: link, target }, ...linksTo(join(target, path.slice(link.length)))];
}

/** Orders mounts from the outside in, and drops those that add nothing. Of two at one path, the later counts. */
export function arranged(mounts: readonly Mount[]): Mount[] {
  const kept = new Map<string, Mount>();
  const byPath = new Map(mounts.map((mount) => [mount.path, mount]));
  for (const mount of [...byPath.values()].sort((left, right) => left.path.length - right.path.length)) {
    const outer = foldersUpFrom(mount.path).map((folder) => kept.get(folder)).find(Boolean);
    const isRepeat = outer && isPlain(outer) && (mount.kind === "link" || isPlain(mount) && mount.kind === outer.kind);
    if (!isRepeat) kept.set(mount.path, mount);
  }
  return [...kept.values()];
}

/** How arranged mounts show this machine's own file at a path, if they do. */
export function accessTo(path: string, mounts: readonly Mount[]): "read" | "write" | undefined {
  const mount = mounts.findLast((mount) => path.startsWith(mount.path) && isWithin(mount.path, path));
  return mount && isPlain(mount) ? mount.kind : undefined;
}

function isPlain(mount: Mount): mount is Mount & { kind: "read" | "write" } {
  return (mount.kind === "read" || mount.kind === "write") && mount.source === undefined;
}
