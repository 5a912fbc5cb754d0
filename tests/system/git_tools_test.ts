import assert from "node:assert/strict";
import { changeOf, changesSince, depthInRepository, filesKnownToGit, repositoryPrefix } from "../../src/system/git.ts";
import { commitAll, git, startBranch } from "../git.ts";
import { project } from "../project.ts";

const TEXT = "1\n2\n3\n4\n5\n6\n7\n8\n";
const EVERY_LINE = [[1, Number.MAX_SAFE_INTEGER]];

Deno.test("changes are those since the merge base: committed, uncommitted and untracked", () => {
  const odd = 'é "b".txt';
  using p = project({
    a: TEXT,
    [odd]: "x\n",
    gone: "y\n",
    old: TEXT.replaceAll("\n", " z\n"),
    same: "s\n",
    linked: "l\n",
  });
  startBranch(p.root);
  git(p.root, "switch", "main");
  p.write({ same: "changed on main\n" });
  commitAll(p.root);
  git(p.root, "switch", "work");
  git(p.root, "config", "diff.noprefix", "true");
  git(p.root, "config", "diff.interHunkContext", "9");
  git(p.root, "config", "color.diff", "always");
  git(p.root, "mv", "old", "new");
  git(p.root, "rm", "gone", "linked");
  Deno.symlinkSync("a", p.path("linked"));
  p.write({ a: "1\ndiff --git a/x b/x\n@@ -9 +9 @@\n3\n5\n6\n7\nlast\n", binary: "\0" });
  commitAll(p.root);
  p.write({ [odd]: "x\ny\n", untracked: "" });

  assert.deepEqual(Object.fromEntries(changesSince(p.root, "main")), {
    a: [[2, 3], [8, 8]],
    binary: EVERY_LINE,
    [odd]: [[2, 2]],
    gone: [],
    linked: [[1, 1]],
    old: [],
    new: [],
    untracked: EVERY_LINE,
  });
});

Deno.test("a project in a subfolder sees its own paths, and a nested repository as wholly changed", () => {
  using p = project({ "web/a": "1\n", "api/a": "1\n" });
  startBranch(p.root);
  p.write({ "web/a": "2\n", "api/a": "2\n", "web/nested/src/b": "" });
  startBranch(p.path("web/nested"));
  const changes = changesSince(p.path("web"), "main");
  assert.deepEqual([...changes.keys()], ["a", "nested"]);
  assert.deepEqual(["a", "nested/src/b", "c"].map((path) => changeOf(changes, path)), [
    [[1, 1]],
    EVERY_LINE,
    undefined,
  ]);
  assert.equal(repositoryPrefix(p.path("web")), "web");
});

Deno.test("a git error is an error, never an empty diff", () => {
  using p = project({ "origin/a": "1\n", "plain/a": "" });
  startBranch(p.path("origin"));
  p.write({ "origin/a": "2\n" });
  commitAll(p.path("origin"));
  git(p.root, "clone", "--depth=1", "--no-single-branch", `file://${p.path("origin")}`, "shallow");

  const missingBase = { message: 'Cannot find the merge base with "origin/main": git found none', hint: /--unshallow/ };
  assert.throws(() => changesSince(p.path("shallow"), "origin/main"), missingBase);
  assert.throws(() => changesSince(p.path("origin"), "nowhere"), /Not a valid object name nowhere/);
  assert.throws(() => changesSince(p.path("origin"), "--all"), /Not a valid object name --all/);
  assert.throws(() => changesSince(p.path("plain"), "main"), /not a git repository/);
  p.write({ "origin/.gitignore": "out", "origin/out/app/a": "" });
  for (const folder of ["out", "out/app"]) {
    assert.throws(() => changesSince(p.path(`origin/${folder}`), "main"), /git ignores/);
  }
  assert.equal(repositoryPrefix(p.path("plain")), "");
});

Deno.test("a repository that ignores all but what it lists is not itself ignored", () => {
  using p = project({ ".gitignore": "*\n!a\n", a: "1\n" });
  startBranch(p.root);
  p.write({ a: "2\n" });
  assert.deepEqual([...changesSince(p.root, "main").keys()], ["a"]);
});

Deno.test("git names the files beneath a folder and whether it tracks them, or cannot tell", () => {
  using p = project({ ".gitignore": "out\n", "a/b/old": "", "out/x": "" });
  assert.equal(filesKnownToGit(p.root), undefined);
  startBranch(p.root);
  p.write({ "a/b/new": "", "broken/.git": "" });
  assert.deepEqual(filesKnownToGit(p.path("a/b")), new Map([["old", true], ["new", false]]));
  assert.deepEqual([filesKnownToGit(p.path("out")), filesKnownToGit(p.path("broken"))], [undefined, undefined]);
  assert.equal(depthInRepository(p.path("a/b")), 2);
});
