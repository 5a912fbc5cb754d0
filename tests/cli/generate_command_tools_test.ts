import assert from "node:assert/strict";
import { readTask } from "../../src/generate/tasks.ts";
import { parity, spawnParity } from "../cli.ts";
import { cart, fenced, plan } from "../generate/kit.ts";
import { eventually } from "../processes.ts";
import { project } from "../project.ts";

Deno.test("generate names what it kept and what may be a defect, with a model's words as text", async () => {
  using p = cart({
    planner: plan("src/cart.js", "a", "b"),
    "writer-b": fenced("false"),
    replanner: { fault: "source", notes: "Look\x1b[2J" },
  });
  const { code, stdout, stderr } = await parity(p, "generate", p.path("src"), "--id=a", "--write", "--dry-run");
  assert.equal(code, 0, stderr);
  assert.match(
    stdout,
    /^accept tests\/cart_parity_gen_1\.test\.js: adds 1 line of src\/cart\.js, kills \d mutants?\.$/m,
  );
  assert.match(stdout, /^possible defect in src\/cart\.js: .*Look\\u001b\[2J\n1 kept, 1 rejected[^]*^ {2}cp -n /m);
  assert.deepEqual(p.list("tests"), ["cart.test.js"]);

  const calls = p.model.calls();
  assert.match((await parity(p, "generate", "--apply=a")).stdout, /^Added 1 file\.$/m);
  assert.deepEqual([p.list("tests"), p.model.calls()], [["cart.test.js", "cart_parity_gen_1.test.js"], calls]);

  const failed = await parity(p, "generate", "--rerun=a", "--commit", "--format=json");
  assert.deepEqual([failed.code, failed.json().status, failed.json().tokens.calls], [1, "failed", 0]);
  assert.match(failed.stderr, /is in no git repository/);
});

Deno.test("Docker daemon down, or no working bubblewrap: the task fails with a clear report, before any model call", async () => {
  const standIn = "#!/bin/sh\necho 'Cannot connect to the daemon' >&2; exit 1\n";
  using programs = project({ docker: standIn, bwrap: standIn });
  for (const name of programs.list()) Deno.chmodSync(programs.path(name), 0o755);
  for (const test of [{ sandbox: { backend: "docker", image: "a" } }, {}]) {
    using p = cart({}, { test });
    const { code } = await spawnParity(p.root, ["generate", "--id=a"], {
      PATH: `${programs.root}:${Deno.env.get("PATH")}`,
    }).ended;
    assert.deepEqual([code, readTask(p.root, "a").state, p.model.calls()], [1, "failed", []]);
    assert.match(p.read(".parity/tasks/a/report.md"), /Cannot connect to the daemon/);
  }
});

Deno.test("a killed task never stays running", async () => {
  using p = cart({ "planner.sh": "sleep 9999" });
  const { child, ended } = spawnParity(p.root, ["generate", "--id=a"], { TMPDIR: p.model.root });
  await eventually(() => p.model.calls().length > 0, "the planner");
  assert.equal(readTask(p.root, "a").state, "running");
  child.kill("SIGKILL");
  await ended;
  assert.equal(readTask(p.root, "a").state, "failed");
});
