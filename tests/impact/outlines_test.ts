import assert from "node:assert/strict";
import { javascript } from "../../src/syntax/languages/javascript.ts";
import { OUTLINERS } from "../../src/syntax/outlines/outliners.ts";
import { warnings } from "../shop.ts";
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

Deno.test("a parser that breaks costs precision, not the run", async () => {
  using p = till();
  const { read } = OUTLINERS.get(javascript);
  const { all, onWarning } = warnings();
  OUTLINERS.get(javascript).read = () => Promise.reject(new Error("broken"));
  const { passed } = await p.run({ onWarning }).finally(() => OUTLINERS.get(javascript).read = read);
  assert.deepEqual([passed, all], [true, ["Selection takes some files whole, because their parser failed: broken"]]);
  p.edit("src/price.js", "= 2", "= 3");
  assert.deepEqual(await p.selected(), ["ship", "stock", "tax"]);
});
