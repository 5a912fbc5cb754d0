import assert from "node:assert/strict";
import { PRICE, recordedTill } from "../till.ts";

Deno.test("scenario 37: skipped tests' lines move with the code, and the bytes are a full run's", async () => {
  using p = await recordedTill();
  p.edit("src/price.js", "  return n * RATE;", "  n++; //> tax\n\n  return n * RATE;");
  assert.deepEqual((await p.runAffected()).ran, ["tax"]);
  p.edit("src/price.js", "n++", "n--");
  assert.deepEqual((await p.runAffected()).ran, ["tax"]);
  p.write({ "src/price.js": PRICE });
  assert.deepEqual((await p.runAffected()).ran, []);
});

Deno.test("one loader measures a file again if no selected test does, and all whose lines are in doubt run", async () => {
  using p = await recordedTill();
  p.write({ "src/price.js": `// note\n${PRICE}`, "log/ship.sh": "" });
  assert.deepEqual(await p.selected(), []);
  const { ran, notices } = await p.runAffected();
  assert.deepEqual([ran.length, notices], [1, ["Running 1 test only to measure or type-check changed files."]]);
  p.edit("src/price.js", "RATE = 2;", "RATE =\n  2;");
  assert.deepEqual((await p.runAffected()).ran, ["ship", "tax"]);
});

Deno.test("reports that list every source follow an edited, a removed and a new one", async () => {
  using p = await recordedTill({ listsAll: true, files: { "src/extra.js": "f(); //> tax\n" } });
  p.edit("src/stock.js", "export", "count(); //> stock\nexport");
  assert.deepEqual((await p.runAffected()).ran, ["stock"]);
  p.remove("src/extra.js");
  assert.deepEqual((await p.runAffected()).ran, ["tax"]);
  p.write({ "src/fresh.js": "f(); //> fresh\n", "tests/fresh.test.js": 'import "../src/fresh.js";' });
  assert.deepEqual((await p.runAffected()).ran, ["fresh", "ship", "stock", "tax"]);
});

Deno.test("a source in impact.ignore selects nothing, yet its lines stay true", async () => {
  using p = await recordedTill({ config: { impact: { ignore: ["log/", "src/price.js"] } } });
  p.edit("src/price.js", "export const", "f(); //> tax\nexport const");
  assert.deepEqual([await p.selected(), (await p.runAffected()).ran], [[], ["ship", "tax"]]);
});
