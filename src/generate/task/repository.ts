import { ParityError } from "../../system/errors.ts";
import { git, isInRepository, spawnGit } from "../../system/git.ts";

/** Each overrides a user setting. Without renames, no line comes from a file that was not asked for. */
const DIFF = [
  ...["--literal-pathspecs", "-c", "core.quotePath=false", "diff", "--relative", "--no-renames", "--no-color"],
  ...["--no-ext-diff", "--no-textconv", "--unified=3", "--src-prefix=a/", "--dst-prefix=b/"],
];
const PATHS_PER_CALL = 500;

/** Both are `null` outside a repository. */
export interface Checkout {
  readonly branch: string | null;
  readonly sha: string | null;
}

/** What is checked out. A `wanted` branch must be that, or point at the same commit. */
export function checkedOut(root: string, wanted?: string): Checkout {
  const commitOf = (ref: string): string | null =>
    answer(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
  const [branch, sha] = [answer(root, ["symbolic-ref", "--quiet", "--short", "HEAD"]), commitOf("HEAD")];
  if (wanted === undefined || wanted === branch || (sha && commitOf(wanted) === sha)) {
    return { branch: wanted ?? branch, sha };
  }
  throw new ParityError(`The branch "${wanted}" is not checked out in ${root}`, {
    hint: "Parity tests the working tree, so check it out first.",
  });
}

/** The patch from a commit to the working tree, for these files alone. `read` gives the text of an untracked one. */
export function diffOf(
  root: string,
  base: string,
  paths: readonly string[],
  read: (path: string) => string | undefined,
): string {
  const patches: string[] = [];
  for (let start = 0; start < paths.length; start += PATHS_PER_CALL) {
    patches.push(git(root, [...DIFF, base, "--", ...paths.slice(start, start + PATHS_PER_CALL)], "take the diff"));
  }
  const tracked = new Set(git(root, ["ls-files", "-z"], "list files").split("\0"));
  for (const path of paths.filter((path) => !tracked.has(path))) {
    const lines = (read(path) ?? "").replace(/\n$/, "").split("\n").map((line) => `+${line}\n`);
    const header = `diff --git a/${path} b/${path}\nnew file mode 100644\n--- /dev/null\n+++ b/${path}\n`;
    patches.push(`${header}@@ -0,0 +1,${lines.length} @@\n${lines.join("")}`);
  }
  return patches.join("").replaceAll("\r\n", "\n");
}

/** The hunks of one file. */
export function hunksOf(diff: string, path: string): string {
  const start = diff.indexOf(`diff --git a/${path} b/${path}\n`);
  if (start < 0) return "";
  const patch = diff.slice(start, diff.indexOf("\ndiff --git ", start) + 1 || undefined);
  return /^@@[^]*/m.exec(patch)?.[0].trimEnd() ?? "";
}

function answer(root: string, args: string[]): string | null {
  const output = isInRepository(root) ? spawnGit(root, args, "read the repository") : undefined;
  return output?.success ? new TextDecoder().decode(output.stdout).trim() : null;
}
