import assert from "node:assert/strict";
import { checkedOut, diffOf, hunksOf } from "../../../src/generate/task/repository.ts";
import { mergeBase } from "../../../src/system/git.ts";
import { commitAll, git, startBranch } from "../../git.ts";
import { project } from "../../project.ts";

Deno.test("the diff has the named files alone, new ones too, and a branch must be checked out", () => {
  using p = project({ "é [a].py": "a = 1\n", "other.py": "b = 1\n" });
  assert.deepEqual(checkedOut(p.root), { branch: null, sha: null });
  startBranch(p.root);
  git(p.root, "config", "diff.noprefix", "true");
  const { branch, sha } = checkedOut(p.root, "main");
  p.write({ "é [a].py": "a = 2\n", "other.py": "b = 2\n" });
  commitAll(p.root);
  p.write({ "new.py": "c = 1\n" });
  assert.deepEqual([branch, checkedOut(p.root).branch, mergeBase(p.root, "main")], ["main", "work", sha]);
  assert.throws(() => checkedOut(p.root, "main"), /"main" is not checked out/);
  const diff = diffOf(p.root, sha, ["é [a].py", "new.py"], p.read);
  assert.deepEqual(["é [a].py", "new.py", "other.py"].map((path) => hunksOf(diff, path)), [
    "@@ -1 +1 @@\n-a = 1\n+a = 2",
    "@@ -0,0 +1,1 @@\n+c = 1",
    "",
  ]);
});
