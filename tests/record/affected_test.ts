import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { affected } from "../../src/record/affected.ts";
import { project } from "../project.ts";
import { recordedTill, testOf } from "../till.ts";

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
