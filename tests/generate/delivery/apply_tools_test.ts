import assert from "node:assert/strict";
import { applyTask } from "../../../src/generate/delivery/apply.ts";
import { git, startBranch } from "../../git.ts";
import { candidate, cart, gitSays, report } from "../kit.ts";

Deno.test("kept tests can be written later and committed later still, and only under a generated name", async () => {
  using p = cart();
  startBranch(p.root);
  git(p.root, "config", "user.name", "test");
  git(p.root, "config", "user.email", "test@example.invalid");
  const apply = (options) => applyTask({ config: p.config, id: "tax", ...options });
  const keep = (...kept) => p.write({ ".parity/tasks/tax/report.json": report({ kept }) });
  p.write({ ".parity/tasks/tax/status.json": { id: "tax", state: "done", run: 1, startedAt: "" } });
  await assert.rejects(apply(), /has no kept test/);
  for (const path of ["../a_parity_gen_1.js", "src/a.js"]) {
    keep(candidate({ path }));
    await assert.rejects(apply(), /no path of a generated test/);
  }

  const { path, text } = candidate();
  keep(candidate());
  assert.deepEqual([(await apply()).report.git.files_added, p.read(path)], [[path], text]);
  for (const _ of [1, 2]) {
    assert.equal((await apply({ commit: true })).report.git.commit_sha, gitSays(p.root, "rev-parse", "HEAD"));
  }
  // A kill after the commit leaves a report that knows of neither the file nor the commit.
  keep(candidate());
  assert.equal((await apply({ commit: true })).report.git.commit_sha, gitSays(p.root, "rev-parse", "HEAD"));
  assert.equal(gitSays(p.root, "rev-list", "--count", "main..HEAD"), "1");
  assert.equal(gitSays(p.root, "diff", "--name-only", "main", "HEAD"), path);
});
