import assert from "node:assert/strict";
import { check } from "../../src/check/check.ts";
import { runTests } from "../../src/record/run_tests.ts";
import { lcov, shop } from "../shop.ts";

const [CART, STOCK] = ["tests/CartTest.php", "tests/StockTest.php"];

/** The tests that ran for `paths` after an edit. The set must be the one that a whole run would publish. */
async function rerun(paths, edits, files = {}) {
  using p = shop({ files });
  await runTests({ config: p.config });
  p.write({ ...edits, "ran.log": "" });
  await runTests({ config: p.config, paths });
  const [ran, partial] = [p.ran(), p.snapshot()];
  await runTests({ config: p.config });
  assert.deepEqual(partial["index.json"], p.snapshot()["index.json"]);
  return { ran, isIdentical: JSON.stringify(partial) === JSON.stringify(p.snapshot()) };
}

Deno.test("named tests run again, and the other reports are kept", async () => {
  const edits = { [CART]: "edited", [`${CART}.lcov`]: lcov({ "app/Cart.php": "####" }) };
  assert.deepEqual(await rerun([CART], edits), { ran: [CART], isIdentical: true });
  assert.deepEqual((await rerun(["tests/"], {})).ran, [CART, STOCK]);
  assert.deepEqual((await rerun([STOCK], { "app/Stock.php": "edited" })).ran, [STOCK]);
});

Deno.test("a test whose report has gone stale runs as well", async () => {
  assert.deepEqual((await rerun([CART], { "app/Cart.php": "edited" })).ran, [CART, STOCK]);
  assert.deepEqual((await rerun([CART], { [STOCK]: "edited" })).ran, [CART, STOCK]);
  const barrel = { "lib/barrel.php": "", [`${CART}.lcov`]: lcov({ "app/Cart.php": "##..", "lib/barrel.php": "" }) };
  assert.deepEqual((await rerun([CART], { "lib/barrel.php": "edited" }, barrel)).ran, [CART, STOCK]);
});

Deno.test("with no set to keep, only the named tests' sources are judged, and a whole check is refused", async () => {
  using p = shop({ config: { min_coverage_global: 80 } });
  const run = await runTests({ config: p.config, paths: [p.path(CART)] });
  assert.deepEqual([run.passed, run.check.structures[0].sources.map(({ source }) => source)], [true, ["app/Cart.php"]]);
  await assert.rejects(check({ config: p.config }), /has no report for 1 test/);
  await runTests({ config: p.config, paths: [STOCK] });
  assert.deepEqual([p.ran(), (await check({ config: p.config })).passed], [[CART, STOCK], true]);
});

Deno.test("a path with no test is refused before anything runs", async () => {
  using p = shop();
  await assert.rejects(runTests({ config: p.config, paths: [CART, "app"] }), /No test that Parity runs is at app$/);
  assert.deepEqual(p.ran(), []);
});

Deno.test("a changed file that no test covers is measured again, so that it stays in the global figure", async () => {
  const files = { "lib/a.php": "", [`${STOCK}.lcov`]: lcov({ "app/Stock.php": "##", "lib/a.php": "...." }) };
  assert.deepEqual(await rerun([CART], { "lib/a.php": "edited" }, files), { ran: [CART, STOCK], isIdentical: true });
});

Deno.test("a new or changed file that tests may lean on makes every report stale", async () => {
  assert.deepEqual((await rerun([CART], { "tests/Support/Base.php": "new" })).ran, [CART, STOCK]);
  assert.deepEqual((await rerun([CART], { "bootstrap.php": "edited" }, { "bootstrap.php": "" })).ran, [CART, STOCK]);
});
