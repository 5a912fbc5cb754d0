import assert from "node:assert/strict";
import { takeSnapshot } from "../../src/portal/snapshot.ts";
import { exists } from "../../src/system/files.ts";
import { parity } from "../cli.ts";
import { CODE, lcov, measuredShop, PATHS } from "../shop.ts";
import { MARKUP, portalShop } from "./kit.ts";

function opened({ catalog, chunks }, path) {
  const index = catalog.sources.findIndex((source) => source.path === path);
  const summary = catalog.sources[index];
  return {
    index,
    summary,
    detail: JSON.parse(chunks.get(summary.chunk))[index],
    tests: JSON.parse(chunks.get("tests")),
  };
}

Deno.test("a snapshot joins the check, each test's lines, history and surviving mutants, and refuses a stale set", async () => {
  using p = portalShop();
  await parity(p, "test");
  const snapshot = await takeSnapshot(p);
  const { index, summary, detail, tests } = opened(snapshot, "app/Cart.php");
  assert.equal(snapshot.catalog.passed, false);
  assert.deepEqual(snapshot.catalog.tests, ["tests/CartTest.php", "tests/StockTest.php"]);
  assert.deepEqual([summary.executable, summary.covered, summary.matched, summary.survivors], [3, 2, 1, 1]);
  assert.deepEqual(summary.failures, ["Matched coverage 33.33% is below minimum 80%"]);
  assert.deepEqual([detail.executable, detail.covered, detail.matched], [[2, 4], [2, 3], [2, 2]]);
  assert.deepEqual([detail.owners, detail.tests], [[0], [[0, [2, 2]], [1, [2, 3]]]]);
  assert.deepEqual(detail.survivors, [{ line: 2, mutator: "string", before: '"own"', after: MARKUP }]);
  assert.deepEqual([tests[0].owns, tests[0].reach, tests[0].results[0][0]], [[index], [[index, 1]], "pass"]);
  assert.equal(tests[1].reach.length, 3);

  p.write({ "app/Cart.php": CODE });
  await assert.rejects(takeSnapshot(p), /is stale: 1 file changed since it was measured: app\/Cart\.php/);
});

Deno.test("a snapshot writes nothing, and misses every line of code in a source that no test loaded", async () => {
  using p = measuredShop({ files: { "app/Idle.php": "<?php\n\n// Note\necho 1;\n" } });
  const snapshot = await takeSnapshot(p);
  assert.deepEqual(opened(snapshot, "app/Idle.php").detail.executable, [1, 1, 4, 4]);
  assert.match(snapshot.catalog.warnings.join(), /lacks 1 source that no test loaded/);
  assert.equal(exists(p.path(".parity")), false);
});

Deno.test("a source of two structures is listed once, and large projects are split into chunks", async () => {
  const structure = [{ paths: PATHS, rules: [] }, { paths: PATHS, rules: [{ "minimum-coverage": { min: 90 } }] }];
  const files = {
    "app/Cart.php": CODE.repeat(20_000),
    "lcov.info": lcov({ "app/Cart.php": "#.", "app/Stock.php": "#" }),
  };
  using p = measuredShop({ files, config: { structure } });
  const snapshot = await takeSnapshot(p);
  const { hasAttribution, sources } = snapshot.catalog;
  assert.equal(hasAttribution, false);
  assert.deepEqual(sources.map(({ chunk, failures }) => [chunk, failures.length]), [["sources-0", 1], [
    "sources-1",
    0,
  ]]);
  assert.deepEqual(opened(snapshot, "app/Stock.php").detail.text.lines, ["<?php", "echo 1;"]);
});
