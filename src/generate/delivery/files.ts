import { basename, dirname, join } from "node:path";
import { formatJson } from "../../output/escape.ts";
import { ParityError } from "../../system/errors.ts";
import { exists, isFile, removeStaged, replaceFile } from "../../system/files.ts";
import { git, spawnGit } from "../../system/git.ts";
import { guardPath } from "../../system/guard.ts";
import type { CandidateRecord, TaskReport } from "../task_types.ts";
import { reportMarkdown } from "../triage/report_markdown.ts";
import type { Workspace } from "../workspace.ts";

const PURPOSE = { unsafe: "path of a generated test", linked: "the path of a generated test" };
/** `.invalid` is reserved, so the address is nobody's. */
const TRAILER = "Co-Authored-By: Parity <parity@noreply.invalid>";
/** A hook may run the tests, which nobody has reviewed yet, outside the sandbox. */
const GIT_OPTIONS = ["--literal-pathspecs", "-c", "core.hooksPath=/dev/null"];

/** Where a kept test lies in its workspace. Some runners look beneath `.parity/`, so it has no ending that they collect. */
export function storedPath({ tests }: Workspace, { lane, path }: CandidateRecord): string {
  return join(tests, lane, `${basename(path)}.txt`);
}

export function storeTest(workspace: Workspace, candidate: CandidateRecord): void {
  const path = storedPath(workspace, candidate);
  Deno.mkdirSync(dirname(path), { recursive: true });
  Deno.writeTextFileSync(path, candidate.text);
}

export function storeReport({ report: { md, json } }: Workspace, report: TaskReport): void {
  replaceFile(md, reportMarkdown(report));
  replaceFile(json, formatJson(report));
}

/** Adds a test to the project. It replaces nothing, follows no link, and leaves the whole file or none. */
export function addTest(root: string, { path, text }: Pick<CandidateRecord, "path" | "text">): void {
  const file = guardPath(root, path, PURPOSE);
  if (isFile(file) && Deno.readTextFileSync(file) === text) return;
  if (exists(file)) {
    throw new ParityError(`Cannot add ${path}: it exists`, { hint: "The test is in the task's tests folder." });
  }
  Deno.mkdirSync(dirname(file), { recursive: true });
  removeStaged(file);
  replaceFile(file, text);
}

/** The arguments of git that commit these files alone. No word of a model is among them. */
export function commitArguments(name: string, paths: readonly string[]): [add: string[], commit: string[]] {
  const message = ["-m", `parity: tests for ${name}`, "-m", TRAILER];
  return [[...GIT_OPTIONS, "add", "--", ...paths], [...GIT_OPTIONS, "commit", "--only", ...message, "--", ...paths]];
}

/** Gives the commit's hash. Whatever else is staged stays so, whether or not this works. */
export function commitTests(root: string, name: string, paths: readonly string[]): string {
  const [add, commit] = commitArguments(name, paths);
  const hint = "They are in the project, so you can commit them yourself.";
  try {
    git(root, add, "commit the tests", hint);
    // A run that was killed may have committed them already.
    const isCommitted =
      spawnGit(root, [...GIT_OPTIONS, "diff", "--cached", "--quiet", "--", ...paths], "compare").success;
    if (!isCommitted) git(root, commit, "commit the tests", hint);
  } catch (error) {
    spawnGit(root, [...GIT_OPTIONS, "rm", "--cached", "--ignore-unmatch", "--", ...paths], "unstage the tests");
    throw error;
  }
  return git(root, [...GIT_OPTIONS, "rev-list", "-1", "HEAD", "--", ...paths], "read the commit").trim();
}
