import assert from "node:assert/strict";
import { isFile } from "../../src/system/files.ts";
import { parity, spawnParity } from "../cli.ts";
import { eventually, isRunning } from "../processes.ts";
import { project } from "../project.ts";
import { suite } from "../suite/suites.ts";

const CASES = 'test("good", () => {});\ntest("bad", { tags: ["bad"] }, () => { throw 1; });\n';

Deno.test("the exit code is 0 for a pass, 1 for a failure or an empty selection, and 2 for bad usage", async () => {
  using p = suite({ "parity/a_test.ts": CASES });
  const { code, stdout, stderr } = await parity(p, "run");
  assert.match(`${code} ${stderr}${stdout}`, /^1 Random order: --seed \d+\n(\.E|E\.)\n\n1\) error: bad\n/);
  assert.deepEqual(await parity(p, "run", "--exclude-tag=bad", "-r", "null").then((run) => [run.code, run.stdout]), [
    0,
    "",
  ]);
  assert.equal((await parity(p, "run", p.path("gone"))).code, 1);
  for (const args of [["-r", "unknown"], ["gone.ts:1"], ["--manifest=:memory:", "-w", "2"]]) {
    assert.equal((await parity(p, "run", ...args)).code, 2, args.join(" "));
  }
});

Deno.test("it needs no parity.yaml, and takes paths from the working folder", async () => {
  using p = project({ "odd [name]/a_test.ts": CASES });
  const { code, stdout } = await spawnParity(p.path("odd [name]"), ["run", "a_test.ts:1", "-r", "doc"]).ended;
  assert.match(`${code} ${stdout}`, /^0 pass {2}good\n\n1 test: 1 passed/);
});

Deno.test("workers die with a killed coordinator", async () => {
  const source = 'test("a", () => { Deno.writeTextFileSync("pid", `${Deno.pid}`); for (;;); });';
  using p = suite({ "parity/a_test.ts": source }, { permissions: { write: true } });
  const { child, ended } = spawnParity(p.root, ["run"], { TMPDIR: p.place.scratch });
  const pid = await eventually(() => isFile(p.path("pid")) && p.read("pid"), "the case runs");
  child.kill("SIGKILL");
  await ended;
  await eventually(() => !isRunning(pid), "the worker has ended");
});
