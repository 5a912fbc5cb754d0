import { dirname, join } from "node:path";
import { launchUnconfined, outputOf, shellWord } from "../../execution/launch.ts";
import { ParityError } from "../../system/errors.ts";
import { isInRepository } from "../../system/git.ts";
import { acquireLock } from "../../system/lock.ts";
import { findProgram } from "../../system/programs.ts";
import { timeLimit } from "../../system/time_limit.ts";
import type { RunOptions } from "../options.ts";
import type { TaskReport } from "../task_types.ts";
import { reportMarkdown } from "../triage/report_markdown.ts";
import type { Workspace } from "../workspace.ts";
import { addTest, commitArguments, commitTests, storedPath } from "./files.ts";

/** GitHub refuses a comment of more than 65,536 characters. */
const MAX_COMMENT_CHARACTERS = 60_000;
const GH_SECONDS = 120;

export type Delivery = { -readonly [Key in keyof TaskReport["git"]]: TaskReport["git"][Key] };

/** Refuses a delivery that is bound to fail, before it costs any token. */
export function checkDelivery(root: string, { commit, pr, dryRun }: RunOptions): void {
  if (commit && !isInRepository(root)) {
    throw new ParityError(`Cannot commit: ${root} is in no git repository`, { hint: 'Use "--write".' });
  }
  if (typeof pr === "string" && !/^\w\S*$/.test(pr)) {
    throw new ParityError(`Cannot comment on "${pr}": it is no number, address or branch of a pull request`);
  }
  if (pr && !dryRun && !Deno.env.get("GH_PATH") && !findProgram("gh")) {
    throw new ParityError('Cannot comment on a pull request: "gh" is not on PATH', {
      hint: "Install it, or set GH_PATH.",
    });
  }
}

/** Does what the options ask for with the kept tests, and notes each step in `done` as it is made. */
export async function deliver(
  { root, workspace }: { readonly root: string; readonly workspace: Workspace },
  report: TaskReport,
  { write, commit, pr, dryRun, signal }: RunOptions,
  done: Delivery,
): Promise<void> {
  const spell = (...words: string[]): void => {
    done.commands = [...done.commands, words.map(shellWord).join(" ")];
  };
  // Two tasks may have chosen one path for their tests, and git takes one commit at a time.
  using _turn = write || commit ? await acquireLock(join(dirname(workspace.folder), ".delivery.lock")) : undefined;
  for (const test of write || commit ? report.kept : []) {
    if (done.files_added.includes(test.path)) continue;
    if (dryRun) spell("cp", "-n", storedPath(workspace, test), test.path);
    else addTest(root, test), done.files_added = [...done.files_added, test.path];
  }
  if (commit && report.kept.length > 0 && done.commit_sha === null) {
    const [name, paths] = [report.spec_id ?? report.task_id, report.kept.map(({ path }) => path)];
    if (dryRun) { for (const args of commitArguments(name, paths)) spell("git", ...args); }
    else done.commit_sha = commitTests(root, name, paths);
  }
  if (!pr) return;

  const file = join(workspace.folder, "pr_comment.md");
  Deno.writeTextFileSync(file, commentOf({ ...report, git: done }));
  const command = [Deno.env.get("GH_PATH") || "gh", "pr", "comment", ...pr === true ? [] : [pr], "--body-file", file];
  if (dryRun) return spell(...command);
  using limit = timeLimit(GH_SECONDS, signal);
  const exit = await launchUnconfined({ command, cwd: root, signal: limit.signal });
  if (exit.code !== 0) {
    const cause = outputOf(exit).split("\n")[0] || `gh ended with code ${exit.code}`;
    throw new ParityError(`Cannot comment on the pull request: ${cause}`, { hint: `The comment is in ${file}.` });
  }
  done.pr_comment_url = /^https?:\/\/\S+$/m.exec(exit.stdout)?.[0] ?? null;
}

/** It is cut between lines, so that no escape is split. */
function commentOf(report: TaskReport): string {
  const whole = reportMarkdown(report);
  if (whole.length <= MAX_COMMENT_CHARACTERS) return whole;
  return `${whole.slice(0, whole.lastIndexOf("\n", MAX_COMMENT_CHARACTERS))}\n\nThe rest is in the task's report.\n`;
}
