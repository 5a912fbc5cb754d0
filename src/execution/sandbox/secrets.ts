import { join } from "node:path";
import { isFile } from "../../system/files.ts";
import { realPathOf, textOf, visibleEntries } from "./host.ts";
import { accessTo, type Mount } from "./mounts.ts";

/** Where tools keep credentials, beneath a project, an installation or /etc. */
const CREDENTIAL_FILES = [
  ...[".envrc", "environment", ".git-credentials", "gitconfig", ".netrc", "auth.json", ".cargo/credentials.toml"],
  ...[".npmrc", "npmrc", "etc/npmrc", ".yarnrc.yml", ".pypirc", "pip.conf", ".condarc"],
];
/** `.env` and its variants, but for those that are meant for tests or as examples. */
const DOTENV = /^\.env(?!\.(test|testing|ci)(\.|$))(?!.*\.(example|sample|template|dist|defaults)$)(\..+)?$/;
const CREDENTIAL = /token|passw|passphrase|secret|auth(?!or\b)|[_i]key|:\/\/[^/\s]*@/i;
const READABLE_BY_ALL = 0o004;
const CLOSE_ON_EXEC = 0o2000000;

/** Whether a file of settings seems to hold a credential. */
export function holdsCredential(path: string): boolean {
  return CREDENTIAL.test(textOf(path));
}

/** The credential files at the top of these folders. */
export function credentialFiles(folders: readonly string[]): string[] {
  return [...new Set(folders)].flatMap((folder) => {
    const names = new Set(visibleEntries(folder).map(({ name }) => name));
    const files = [
      ...names.values().filter((name) => DOTENV.test(name)),
      ...CREDENTIAL_FILES.filter((file) => names.has(file.split("/")[0]!)),
    ];
    return [...files.map((file) => join(folder, file)), ...names.has(".git") ? gitSettings(join(folder, ".git")) : []];
  }).filter((path) => realPathOf(path) === path && isFile(path) && holdsCredential(path));
}

/** CI checkouts leave a token in the settings of a repository, and of each of its submodules. */
function gitSettings(folder: string): string[] {
  const entries = visibleEntries(folder);
  const isRepository = entries.some(({ name }) => name === "objects");
  // A submodule's name may have several segments.
  const inner = entries.filter(({ name, isDirectory }) => isDirectory && (!isRepository || name === "modules"));
  return [
    ...["config", "config.worktree"].map((name) => join(folder, name)),
    ...inner.flatMap(({ name }) => gitSettings(join(folder, name))),
  ];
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
  const paths = new Set(textOf("/proc/net/unix").matchAll(/^(?:\S+ +){7}(\/.*)$/gm).map(([, path]) => path!));
  return [...paths].flatMap((path) => realPathOf(path) ?? []).filter((path) => accessTo(path, mounts) === "read");
}

/** The open files and sockets that Parity was started with, which every child would get too. */
export function inheritedDescriptors(): number[] {
  return visibleEntries("/proc/self/fdinfo").map(({ name }) => Number(name)).filter((descriptor) => {
    const flags = /^flags:\s*(\d+)/m.exec(textOf(`/proc/self/fdinfo/${descriptor}`))?.[1];
    return descriptor > 2 && flags !== undefined && !(parseInt(flags, 8) & CLOSE_ON_EXEC);
  });
}
