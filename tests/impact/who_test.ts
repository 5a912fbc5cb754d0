import assert from "node:assert/strict";
import { ingest } from "../../src/impact/ingest.ts";
import { who } from "../../src/impact/who.ts";
import { warnings } from "../shop.ts";
import { recordedTill, testOf, till } from "../till.ts";

async function ask(p, path, line, onWarning) {
  const { tests } = await who({ config: p.config, path, line, onWarning });
  return tests.map(({ test, origins }) => `${test} ${origins}`);
}

Deno.test("TIA-RUN-001 a file has its tests with their origins, and a line those that executed it", async () => {
  using p = await recordedTill({ config: { impact: { inputs: { "tests/stock*": ["src/price.js"] } } } });
  const all = [`${testOf("ship")} static,runtime`, `${testOf("stock")} manual`, `${testOf("tax")} static,runtime`];
  assert.deepEqual(await ask(p, p.path("src/price.js")), all);
  assert.deepEqual([await ask(p, "src/price.js", 3), await ask(p, "src/price.js", 9)], [
    [`${testOf("tax")} runtime`],
    [],
  ]);

  const { all: said, onWarning } = warnings();
  p.edit("src/price.js", "  return n * RATE;", "  n++;\n  return n * RATE;");
  assert.deepEqual([await ask(p, "src/price.js", 7, onWarning), said], [[`${testOf("ship")} runtime`], []]);
  assert.deepEqual(await ask(p, "src/price.js", 3, onWarning), []);
  assert.match(said[0], /price.js:3 changed after some tests ran/);
  p.remove(testOf("tax"));
  assert.deepEqual(await ask(p, "src/price.js"), all.slice(0, 2));
  await assert.rejects(ask(p, "src/prize.js"), /There is no file at .*prize/);
});

Deno.test("TIA-RUN-003 ingested inputs and lines are runtime edges", async () => {
  using p = till();
  const { all, onWarning } = warnings();
  assert.deepEqual([await ask(p, "src/price.js", undefined, onWarning), all.length], [[], 1]);
  const inputs = [{ kind: "file", name: "a.json" }, { kind: "directory", name: "data" }];
  const results = [{ test: "t", status: "pass", inputs, coverage: [{ path: "b.ts", coveredLines: [2] }] }];
  await ingest({ config: p.config, source: { version: 1, runId: "r", results } });
  for (const place of [["a.json"], ["data"], ["b.ts"], ["b.ts", 2]]) {
    assert.deepEqual(await ask(p, ...place), ["t runtime"]);
  }
  assert.deepEqual(await ask(p, "b.ts", 1), []);
});
