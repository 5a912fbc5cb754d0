import assert from "node:assert/strict";
import { PRICE, recordedTill, till } from "../till.ts";

Deno.test("a file is parsed once for each version, and a test's functions are not kept", async () => {
  using p = await recordedTill();
  p.edit("src/stock.js", "3", "4");
  using project = p.open();
  const { outlines, snapshot } = project;
  assert.equal((await outlines.current("src/price.js")).units.length, 4);
  assert.deepEqual(outlines.stored("tests/tax.test.js", snapshot.watch("tests/tax.test.js")).units, []);
  assert.deepEqual([await outlines.current("parity.yaml"), outlines.takeUnstored()], [undefined, []]);
  await outlines.current("src/stock.js");
  assert.deepEqual([outlines.takeUnstored().length, outlines.takeUnstored().length, outlines.used.length], [1, 0, 2]);
});

Deno.test("a file that changed after the snapshot has no outline", async () => {
  using p = till();
  using project = p.open();
  p.write({ "src/price.js": `\n${PRICE}` });
  assert.equal(await project.outlines.current("src/price.js"), undefined);
});
