import { join } from "node:path";
import { unlessMissing } from "../../system/errors.ts";
import { readText } from "../../system/files.ts";
import { accessTo, type Mount, realPathOf, visibleEntries } from "./mounts.ts";

/** Where tools keep credentials, beneath a project, an installation or /etc. CI checkouts leave a token in git's. */
const CREDENTIAL_FILES = [
  ...[".git/config", ".git-credentials", "gitconfig", ".netrc", "auth.json", "environment"],
  ...[".npmrc", "npmrc", "etc/npmrc", ".yarnrc.yml", ".pypirc", "pip.conf", ".condarc"],
  ...["credentials.toml", ".cargo/credentials.toml"],
];
const READABLE_BY_ALL = 0o004;

/** The credential files at the top of the folders that are shown. */
export function credentialFiles(mounts: readonly Mount[]): string[] {
  return mounts.filter(({ kind }) => kind === "read" || kind === "write")
    .flatMap(({ path }) => {
      const names = new Set(visibleEntries(path).map(({ name }) => name));
      return CREDENTIAL_FILES.filter((file) => names.has(file.split("/")[0]!)).map((file) => join(path, file));
    })
    .filter((path) => realPathOf(path) === path && Deno.statSync(path).isFile);
}

/** What not every user may read beneath a folder. Root would, even without its capabilities. */
export function privatePaths(folder: string): string[] {
  return visibleEntries(folder).filter(({ isSymlink }) => !isSymlink).flatMap(({ name, isDirectory }) => {
    const path = `${folder}/${name}`;
    if (!realPathOf(path)) return [];
    if (!(Deno.lstatSync(path).mode! & READABLE_BY_ALL)) return [path];
    return isDirectory ? privatePaths(path) : [];
  });
}

/** The sockets of this machine that read-only mounts would show, and that such a mount does not close. */
export function boundSockets(mounts: readonly Mount[]): string[] {
  const table = unlessMissing(() => readText("/proc/net/unix")) ?? "";
  const paths = new Set(table.matchAll(/^(?:\S+ +){7}(\/.*)$/gm).map(([, path]) => path!));
  return [...paths].flatMap((path) => realPathOf(path) ?? []).filter((path) => accessTo(path, mounts) === "read");
}
