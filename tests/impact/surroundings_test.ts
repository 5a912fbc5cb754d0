import assert from "node:assert/strict";
import { recordedTill } from "../till.ts";

Deno.test("where reads are not traced, only a file with a known use is explained", async () => {
  const files = {
    "data.sql": "",
    "mapped.sql": "",
    "src/lone.js": "export const a = 1;",
    "a.json": "1",
    "tests/tax.test.js": 'import "../src/price.js"; import "../a.json";',
  };
  using p = await recordedTill({ files, config: { impact: { inputs: { "tests/ship*": ["mapped.sql"] } } } });
  const expected = { "data.sql": 3, "src/lone.js": 3, "mapped.sql": 1, "a.json": 1, "tests/stock.test.js": 1 };
  for (const [path, count] of Object.entries(expected)) {
    const before = p.read(path);
    p.write({ [path]: `${before} ` });
    assert.equal((await p.selected()).length, count, path);
    p.write({ [path]: before });
  }
  p.write({ "src/new.js": "export const a = 1;", "tests/new.test.js": 'import "../src/new.js";' });
  assert.deepEqual(await p.selected(), ["new"]);
});

Deno.test("with a tool that only counts lines, a function shows its calls if any test covered it", async () => {
  const report = (lines) => ({
    version: 1,
    files: [{
      path: "src/price.js",
      totalExecutableLines: 4,
      lines: lines.map((line) => ({ line, coveredBy: ["t"] })),
    }],
  });
  const files = { "tests/tax.test.js.json": report([1, 3]), "tests/ship.test.js.json": report([1, 6]) };
  const test = {
    command: "cp {test}.json {coverage}",
    coverage: ".parity/tmp/a.json",
    include: ["tests/{tax,ship}.test.js"],
  };
  using p = await recordedTill({ files: { ...files, "tests/stock.test.js.json": report([1]) }, test });
  p.edit("src/price.js", "n + 1", "n + 2");
  assert.deepEqual(await p.selected(), ["ship"]);
  p.edit("src/price.js", "return 0", "return 1");
  assert.deepEqual(await p.selected(), ["ship", "stock", "tax"]);
});
