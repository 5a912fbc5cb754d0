// Real git repositories for tests.
import assert from "node:assert/strict";

export function git(cwd, ...args) {
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  const { success, stderr } = new Deno.Command("git", { args: [...identity, ...args], cwd }).outputSync();
  assert.ok(success, new TextDecoder().decode(stderr));
}

export function commitAll(cwd) {
  git(cwd, "add", "--all");
  git(cwd, "commit", "--message=change");
}

/** Commits the folder to `main`, and leaves a new branch checked out. */
export function startBranch(cwd) {
  git(cwd, "init", "--initial-branch=main");
  commitAll(cwd);
  git(cwd, "switch", "--create", "work");
}
