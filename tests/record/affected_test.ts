import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { affected } from "../../src/record/affected.ts";
import { project } from "../project.ts";
import { recordedTill, testOf } from "../till.ts";
import { tableTill, TWO_TESTS } from "./table_runner.ts";

Deno.test("scenario 35: a store restored into another checkout gives the same answer", async () => {
  using first = await recordedTill();
  using p = project();
  cpSync(first.root, p.root, { recursive: true, filter: (path) => !/\.parity\/(?!store.sqlite)/.test(path) });
  assert.deepEqual(await affected({ config: p.config }), { all: false, total: 3, tests: [] });
  p.write({ "src/price.js": p.read("src/price.js").replace("n * RATE", "n") });
  const reasons = ["executed tax() in src/price.js, which changed"];
  assert.deepEqual(await affected({ config: p.config }), {
    all: false,
    total: 3,
    tests: [{ test: testOf("tax"), reasons }],
  });
  p.write({ "go.sum": "" });
  assert.equal((await affected({ config: p.config })).all, true);
});

Deno.test("a change that keeps the runner from listing its tests selects all that it had", async () => {
  using p = tableTill(TWO_TESTS);
  await p.run();
  for (const test of Object.keys(TWO_TESTS)) p.remove(test);
  const said = [];
  const { all, total } = await affected({ config: p.config, onWarning: (line) => said.push(line) });
  assert.deepEqual([all, total], [true, 2]);
  assert.match(said.join(), /found no test in .*Run "parity test" to see why/);
  p.remove(".parity");
  await assert.rejects(p.selected(), /found no test/);
});
