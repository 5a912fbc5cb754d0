import { createHash } from "node:crypto";
import { unlessUnreadable } from "../system/errors.ts";
import { entriesOf, ENVIRONMENT_MARKS, statusOf } from "../system/files.ts";
import { filesKnownToGit } from "../system/git.ts";
import { shortHash } from "../system/hashes.ts";

/** What package managers and tools keep in a project, whether or not git is told to ignore it. */
export const MACHINERY =
  /(^|\/)(\.git|\.hg|\.svn|\.parity|node_modules|site-packages|__pycache__|\.(pytest|mypy|ruff|phpunit)[._]cache|\.phpunit\.result\.cache|\.DS_Store)(\/|$)/;
/** A folder that holds one of these is an environment or a cache. */
const MARKERS = new Set([...ENVIRONMENT_MARKS, "CACHEDIR.TAG"]);
const CHUNK_BYTES = 4 * 2 ** 20;

interface Entry {
  readonly path: string;
  readonly isLink: boolean;
}

export const ABSENT = "";
const NOT_A_FILE = "other";

/** The project's own files, dot files among them: what git tracks or would add, or without git all that is there. */
export function listProjectFiles(root: string): string[] {
  return surveyProject(root).map(({ path }) => path);
}

export function surveyProject(root: string): Entry[] {
  const known = filesKnownToGit(root);
  if (!known) return walk(root, "");
  // Git lists a submodule or a nested repository as one entry, and a deleted file until that is committed.
  return [...known].flatMap(([entry, isTracked]) => {
    const path = entry.replace(/\/$/, "");
    const isOwn = !MACHINERY.test(path) || (isTracked && path.includes("node_modules/"));
    const status = isOwn ? statusOf(`${root}/${path}`, Deno.lstatSync) : undefined;
    if (!status?.isDirectory) return status ? { path, isLink: status.isSymlink } : [];
    return surveyProject(`${root}/${path}`).map((inner) => ({ ...inner, path: `${path}/${inner.path}` }));
  });
}

function walk(root: string, prefix: string): Entry[] {
  const entries = unlessUnreadable(() => entriesOf(`${root}/${prefix}`)) ?? [];
  if (prefix !== "" && entries.some(({ name }) => MARKERS.has(name))) return [];
  return entries.filter(({ name }) => !MACHINERY.test(name)).flatMap(({ name, isDirectory, isSymlink }) =>
    isDirectory ? walk(root, `${prefix}${name}/`) : { path: prefix + name, isLink: isSymlink }
  );
}

/** Stands for the bytes at a path and for being executable: `ABSENT` if nothing can be read there, and one value for all that is not a file. */
export function digestOf(path: string, status = statusOf(path)): string {
  if (!status?.isFile) return status ? NOT_A_FILE : ABSENT;
  const content = unlessUnreadable(() => status.size > CHUNK_BYTES ? hashInChunks(path) : Deno.readFileSync(path));
  return content === undefined ? ABSENT : shortHash(content) + ((status.mode ?? 0) & 0o100 ? "x" : "");
}

function hashInChunks(path: string): string {
  using file = Deno.openSync(path);
  const hash = createHash("sha256");
  const chunk = new Uint8Array(CHUNK_BYTES);
  for (let length; (length = file.readSync(chunk));) hash.update(chunk.subarray(0, length));
  return hash.digest("hex");
}
