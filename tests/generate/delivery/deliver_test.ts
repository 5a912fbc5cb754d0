import assert from "node:assert/strict";
import { checkDelivery, deliver } from "../../../src/generate/delivery/deliver.ts";
import { reportMarkdown } from "../../../src/generate/triage/report_markdown.ts";
import { project } from "../../project.ts";
import { variables } from "../../variables.ts";
import { report } from "../kit.ts";

async function delivered(p, options, given = report()) {
  const done = { ...given.git };
  await deliver({ root: p.root, workspace: { folder: p.root, tests: "kept" } }, given, options, done);
  return done;
}

Deno.test("git commit + PR comment (dry-run): the commands and the body match their goldens, and nothing is done", async () => {
  using p = project();
  const [git, path] = ["git --literal-pathspecs -c core.hooksPath=/dev/null", "tests/cart_parity_gen_1.test.js"];
  assert.deepEqual((await delivered(p, { commit: true, pr: "7", dryRun: true })).commands, [
    `cp -n kept/functional/cart_parity_gen_1.test.js.txt ${path}`,
    `${git} add -- ${path}`,
    `${git} commit --only -m 'parity: tests for tax' -m 'Co-Authored-By: Parity <parity@noreply.invalid>' -- ${path}`,
    `gh pr comment 7 --body-file ${p.path("pr_comment.md")}`,
  ]);
  assert.deepEqual([p.list(), p.read("pr_comment.md")], [["pr_comment.md"], reportMarkdown(report())]);
  assert.throws(() => checkDelivery(p.root, { commit: true }), /no git repository/);
  assert.throws(() => checkDelivery(p.root, { pr: "--web" }), /Cannot comment on "--web"/);
});

Deno.test("gh pr comment is really invoked, here a stand-in, with a body that GitHub takes", async () => {
  using p = project({
    gh: '#!/bin/sh\n[ "$3" = 9 ] && echo gone >&2 && exit 1\necho "$@" >argv\necho https://example.invalid/1\n',
  });
  Deno.chmodSync(p.path("gh"), 0o755);
  using _env = variables({ GH_PATH: p.path("gh") });
  checkDelivery(p.root, { pr: true });
  const done = await delivered(p, { write: true, pr: true }, report({ notices: Array(9_000).fill("A notice.") }));
  assert.deepEqual([done.pr_comment_url, done.files_added.map(p.read)], ["https://example.invalid/1", [
    report().kept[0].text,
  ]]);
  assert.equal(p.read("argv"), `pr comment --body-file ${p.path("pr_comment.md")}\n`);
  assert.ok(p.read("pr_comment.md").length < 65_536);
  await assert.rejects(delivered(p, { pr: "9" }), /Cannot comment on the pull request: gone/);
});
