import assert from "node:assert/strict";
import { parity } from "../cli.ts";
import { measuredShop } from "../shop.ts";

Deno.test("export prints LCOV, or writes the format asked for to a file", async () => {
  using p = measuredShop();
  assert.match((await parity(p, "export")).stdout, /SF:app\/Cart\.php\n(DA:[123],1\n){3}DA:4,0\n/);
  const { code, stdout } = await parity(p, "export", "--format=cobertura", "--output", p.path("new/merged.xml"));
  assert.deepEqual([code, stdout], [0, ""]);
  assert.match(p.read("new/merged.xml"), /filename="app\/Cart\.php"/);
});
