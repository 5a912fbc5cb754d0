import assert from "node:assert/strict";
import { spawnParity } from "../cli.ts";
import { fixture, REPOSITORY } from "../project.ts";

Deno.test("the demo passes, and prints the table that the README shows", async () => {
  using p = fixture("demo");
  const { code, stdout, stderr } = await spawnParity(p.root, ["test"], { NO_COLOR: "1", COLUMNS: "" }).ended;
  assert.equal(code, 0, stderr);
  const [shown] = Deno.readTextFileSync(`${REPOSITORY}/README.md`).match(/^([+|].*[+|]\n)+/m);
  assert.ok(stdout.includes(shown), stdout);
});
