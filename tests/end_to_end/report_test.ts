import assert from "node:assert/strict";
import { parity, spawnParity } from "../cli.ts";
import { measuredShop } from "../shop.ts";

Deno.test("the shipped program holds the whole page, and so writes the same report", async () => {
  using p = measuredShop();
  const { code, stderr } = await spawnParity(p.root, ["report", "--output=shipped.html"]).ended;
  assert.equal(code, 0, stderr);
  await parity(p, "report");
  assert.ok(p.read("shipped.html") === p.read(".parity/report.html"));
});
