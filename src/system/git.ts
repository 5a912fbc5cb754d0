import { dirname } from "node:path";
import { messageOf, ParityError } from "./errors.ts";
import { exists } from "./files.ts";
import { foldersUpFrom, relativePath } from "./paths.ts";

/** For each path that differs, the ranges of its added or edited lines. */
export type Changes = ReadonlyMap<string, readonly (readonly [first: number, last: number])[]>;

const EVERY_LINE = [[1, Number.MAX_SAFE_INTEGER]] as const;
// Each option overrides a user setting that would change the output.
const DIFF = [
  ...["-c", "diff.autoRefreshIndex=true", "diff", "--raw", "-z", "--patch", "--unified=0", "--inter-hunk-context=0"],
  ...["--relative", "--find-renames", "--no-color", "--no-ext-diff", "--no-textconv", "--submodule=short"],
  "--ignore-submodules=none",
];

/** The last commit that `ref` and HEAD share. */
export function mergeBase(root: string, ref: string): string {
  const hint =
    `In a shallow clone, fetch "${ref}" and its history first, as with "git fetch --unshallow" or "fetch-depth: 0".`;
  return git(root, ["merge-base", "--end-of-options", ref, "HEAD"], `find the merge base with "${ref}"`, hint).trim();
}

/** What differs between the merge base with `ref` and the working tree, untracked files included, beneath `root`. */
export function changesSince(root: string, ref: string): Changes {
  const base = mergeBase(root, ref);
  if (spawnGit(root, ["check-ignore", "--quiet", "."], "read the ignore rules").success) {
    throw new ParityError(`Cannot compare with "${ref}": git ignores ${root}`);
  }
  const changes = parseDiff(git(root, [...DIFF, base, "--"], `compare with "${ref}"`));
  const untracked = git(root, ["ls-files", "-z", "--others", "--exclude-standard"], "list untracked files");
  for (const path of untracked.split("\0").filter(Boolean)) changes.set(path.replace(/\/$/, ""), EVERY_LINE);
  return changes;
}

/** The changed lines of a file. Git shows a nested repository as one entry, so all that it holds counts as changed. */
export function changeOf(changes: Changes, path: string): ReturnType<Changes["get"]> {
  const isNested = foldersUpFrom(dirname(path)).slice(0, -1).some((folder) => changes.has(folder));
  return isNested ? EVERY_LINE : changes.get(path);
}

/** The files beneath `root` that git tracks or would add, each with whether it does; `undefined` where git cannot tell. */
export function filesKnownToGit(root: string): Map<string, boolean> | undefined {
  if (!isInRepository(root)) return undefined;
  try {
    const listing = git(root, ["ls-files", "-z", "-t", "--cached", "--others", "--exclude-standard"], "list files");
    // Nothing at all means that git ignores the whole project.
    if (listing === "") return undefined;
    return new Map(listing.slice(0, -1).split("\0").map((entry) => [entry.slice(2), !entry.startsWith("?")]));
  } catch (error) {
    if (error instanceof ParityError) return undefined;
    throw error;
  }
}

export function isInRepository(folder: string): boolean {
  return foldersUpFrom(folder).some(isRepository);
}

function isRepository(folder: string): boolean {
  return exists(`${folder}/.git`);
}

/** How many folders lie between the top of the repository and `root`. */
export function depthInRepository(root: string): number {
  return repositoryPrefix(root).split("/").filter(Boolean).length;
}

/** The path from the top of the repository to `root`; `""` outside one. */
export function repositoryPrefix(root: string): string {
  const top = foldersUpFrom(root).slice(0, -1).find(isRepository);
  return top === undefined ? "" : relativePath(top, root);
}

/** Names come from the raw records, which are never quoted, and lines from the patches that follow in their order. */
function parseDiff(output: string): Map<string, NonNullable<ReturnType<Changes["get"]>>> {
  const changes = new Map<string, NonNullable<ReturnType<Changes["get"]>>>();
  const record = /:\S+ \S+ \S+ \S+ (?:[RC]\d*\0([^\0]*)|\w+)\0([^\0]*)\0/y;
  const records: { path: string; formerPath: string | undefined }[] = [];
  let end = 0;
  for (let match; (match = record.exec(output)); end = record.lastIndex) {
    records.push({ path: match[2]!, formerPath: match[1] });
  }
  for (const { formerPath } of records) if (formerPath) changes.set(formerPath, []);

  let header = "";
  let index = -1;
  let ranges: (readonly [number, number])[] = [];
  for (const line of output.slice(end + 1).split("\n")) {
    // A file that became a link has two patches under one header.
    if (line.startsWith("diff --git ") && line !== header) {
      header = line;
      changes.set(records[++index]!.path, ranges = []);
    } else if (line.startsWith("Binary files ")) ranges.push(...EVERY_LINE);
    else if (line.startsWith("@@ ")) {
      const [, first, count = "1"] = line.match(/\+(\d+)(?:,(\d+))?/)!;
      if (count !== "0") ranges.push([Number(first), Number(first) + Number(count) - 1]);
    }
  }
  return changes;
}

/** What git prints. A failure is a `ParityError` that says "Cannot `action`". */
export function git(cwd: string, args: string[], action: string, hint?: string): string {
  const { success, stdout, stderr } = spawnGit(cwd, args, action);
  const decoder = new TextDecoder();
  if (success) return decoder.decode(stdout);
  const reason = decoder.decode(stderr).trim().split("\n")[0] || "git found none";
  throw new ParityError(`Cannot ${action}: ${reason}`, { hint });
}

/** For a question that git answers by its exit code. */
export function spawnGit(cwd: string, args: string[], action: string): Deno.CommandOutput {
  try {
    return new Deno.Command("git", { args, cwd, stdin: "null", env: { GIT_DIFF_OPTS: "" } }).outputSync();
  } catch (cause) {
    throw new ParityError(`Cannot ${action}: ${messageOf(cause)}`, { hint: "Install git.", cause });
  }
}
