import assert from "node:assert/strict";
import { addTest, commitTests, storeReport, storeTest } from "../../../src/generate/delivery/files.ts";
import { git, startBranch } from "../../git.ts";
import { project } from "../../project.ts";
import { candidate, gitSays, report } from "../kit.ts";

Deno.test("git writer: it creates the tests folder if absent, and neither overwrites nor follows a link", () => {
  using p = project({ "real/keep": "" });
  addTest(p.root, { path: "tests/a.js", text: "first" });
  p.write({ "other/a.js.tmp-0123456789ab": "fir" });
  for (const _ of [1, 2]) addTest(p.root, { path: "other/a.js", text: "first" });
  assert.deepEqual(p.list("other"), ["a.js"]);
  assert.throws(() => addTest(p.root, { path: "tests/a.js", text: "second" }), /it exists/);
  Deno.symlinkSync("real", p.path("linked"));
  Deno.symlinkSync("../real/new", p.path("tests/b.js"));
  for (const path of ["linked/a.js", "tests/b.js"]) {
    assert.throws(() => addTest(p.root, { path, text: "" }), /Refusing symlink/);
  }
  assert.deepEqual([p.read("tests/a.js"), p.list("real")], ["first", ["keep"]]);
  storeTest({ tests: p.path("kept") }, candidate());
  assert.deepEqual(p.list("kept/functional"), ["cart_parity_gen_1.test.js.txt"]);
  storeReport({ report: { md: p.path("report.md"), json: p.path("report.json") } }, report());
  assert.deepEqual(p.json("report.json"), report());
});

Deno.test("git writer: a commit has the prefix, the trailer and the new files alone, runs no hook, and leaves the index", () => {
  using p = project({ staged: "1", edited: "1" });
  startBranch(p.root);
  p.write({ staged: "2", edited: "2", "[a].js": "", "a.js": "", ".git/hooks/post-commit": "#!/bin/sh\ntouch hooked" });
  Deno.chmodSync(p.path(".git/hooks/post-commit"), 0o755);
  git(p.root, "add", "staged");
  const before = gitSays(p.root, "status", "--short");
  for (
    const [key, value] of [["user.name", "test"], ["user.email", "test@example.invalid"], ["commit.cleanup", "wrong"]]
  ) {
    git(p.root, "config", key, value);
  }
  assert.throws(() => commitTests(p.root, "tax", ["[a].js"]), /Cannot commit the tests/);
  git(p.root, "config", "--unset", "commit.cleanup");
  assert.equal(gitSays(p.root, "status", "--short"), before);

  const sha = commitTests(p.root, "tax", ["[a].js"]);
  const message = "parity: tests for tax\n\nCo-Authored-By: Parity <parity@noreply.invalid>\n";
  assert.equal(gitSays(p.root, "show", "--name-only", "--format=%H %B"), `${sha} ${message}\n\n[a].js`);
  assert.equal(gitSays(p.root, "status", "--short"), " M edited\nM  staged\n?? a.js");
});
