import assert from "node:assert/strict";
import { findCoverage } from "../../src/check/find_coverage.ts";
import { loadConfig } from "../../src/config/load.ts";
import { discoverSources } from "../../src/ownership/sources.ts";
import { runTests } from "../../src/record/run_tests.ts";
import { project } from "../project.ts";
import { lcov, shop, warnings } from "../shop.ts";

const find = (p, options = {}) => findCoverage(loadConfig({ config: p.config }), { discovered: [], ...options });

Deno.test("the first candidate that exists is read, wherever it lies, and its strangers are named", async () => {
  using elsewhere = project({ "lcov.info": lcov({ "app/Cart.php": "#", "app/Gone.php": "#" }) });
  using p = shop({
    files: { "later.info": "unreadable" },
    config: { coverage_xml: ["gone", "app", elsewhere.path("lcov.info"), "later.info"] },
  });
  const { all, onWarning } = warnings();
  assert.deepEqual([...(await find(p, { onWarning })).files.keys()], ["app/Cart.php"]);
  assert.match(all.join(), /^No file of this project matches 1 path in .*: app\/Gone\.php$/);
});

Deno.test("with no coverage, every candidate is named", async () => {
  using p = shop({ config: { coverage_xml: ["a", "b"] } });
  await assert.rejects(find(p), { message: "No coverage file or directory found (tried: a, b)." });
});

Deno.test("a set that lacks a test's report is refused, unless that is allowed", async () => {
  using p = shop();
  await runTests({ config: p.config, paths: ["tests/CartTest.php"], check: false });
  await assert.rejects(find(p), /has no report for 1 test: tests\/StockTest\.php/);
  assert.equal((await find(p, { allowsPartial: true })).format, "per-test");
});

Deno.test("a source or an owner that is newer than the set makes it stale, but one that the tests generated does not", async () => {
  using p = shop({ files: { "tests/CartTest.php.sh": "touch app/Generated.php" } });
  await runTests({ config: p.config });
  p.write({ "app/Tax.php": "", "tests/GeneratedTest.php": "" });
  const discovered = discoverSources(loadConfig({ config: p.config }));
  await assert.rejects(find(p, { discovered }), /is stale: .*: app\/Tax\.php, tests\/GeneratedTest\.php$/);
});

Deno.test("a glob merges its matches, and a changed source that is newer than them is pointed out", async () => {
  const files = { "cov/a.info": lcov({ "app/Cart.php": "#" }), "cov/b.info": lcov({ "app/Stock.php": "#" }) };
  using p = shop({ files, config: { coverage_xml: ["none/*.info", "cov/{a,b}.info"] } });
  Deno.utimeSync(p.path("cov/a.info"), 1, 1);
  const { all, onWarning } = warnings();
  const discovered = discoverSources(loadConfig({ config: p.config }));
  const coverage = await find(p, { discovered, changes: new Map([["app/Cart.php", []]]), onWarning });
  assert.deepEqual([...coverage.files.keys()], ["app/Cart.php", "app/Stock.php"]);
  assert.match(all.join(), /is older than app\/Cart\.php, so/);
});
