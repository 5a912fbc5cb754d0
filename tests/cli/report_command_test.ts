import assert from "node:assert/strict";
import { parity } from "../cli.ts";
import { measuredShop, shop } from "../shop.ts";

Deno.test("report succeeds although rules fail, and says where the file is", async () => {
  using p = measuredShop({ structure: { rules: [{ "minimum-coverage": { min: 100 } }] } });
  const { code, stdout } = await parity(p, "report", "--output", p.path("out.html"));
  assert.deepEqual([code, stdout], [0, `Wrote ${p.path("out.html")} (2 sources, 2 tests)\n`]);
  assert.equal((await parity(p, "report", "--format=json")).json().passed, false);
});

Deno.test("report fails without coverage", async () => {
  using p = shop();
  const { code, stderr } = await parity(p, "report");
  assert.equal(code, 1);
  assert.match(stderr, /No coverage file[^]*Run "parity test"/);
});
