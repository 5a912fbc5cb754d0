import assert from "node:assert/strict";
import { parity } from "../cli.ts";
import { project } from "../project.ts";

Deno.test("init writes a config once, and never replaces one", async () => {
  using p = project();
  const first = await parity(p, "init");
  assert.deepEqual([first.code, first.stdout.split("\n")[0]], [0, "Created parity.yaml."]);
  p.write({ "parity.yaml": "mine" });
  const second = await parity(p, "init");
  assert.deepEqual([second.code, second.stdout, p.read("parity.yaml")], [0, "parity.yaml already exists.\n", "mine"]);
  assert.equal((await parity(p, "init", "--format=json")).json().created, false);
});
