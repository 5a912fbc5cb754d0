import assert from "node:assert/strict";
import { check } from "../../src/check/check.ts";
import { checkTable } from "../../src/cli/check_table.ts";
import { painter } from "../../src/output/style.ts";
import { CODE, lcov, measuredShop } from "../shop.ts";

async function table(setup, { maxWidth = Infinity, showsAll = false } = {}) {
  using p = measuredShop(setup);
  return checkTable(await check({ config: p.config }), { paint: painter(false), maxWidth }, showsAll);
}

Deno.test("the summary gives figures as they are required, and tests that own nothing", async () => {
  const coverage = lcov({ "app/Cart.php": "#.." }, "CartTest") +
    lcov({ "app/Cart.php": ".#.", "app/Stock.php": "" }, "FlowTest");
  const structure = { rules: [{ "minimum-coverage": { min: 70 } }] };
  const text = await table({ files: { "lcov.info": coverage }, config: { min_coverage_global: 66.6 }, structure });
  assert.ok(text.startsWith("Global coverage: 66.67% (minimum: 66.6%).\n"));
  assert.equal(
    text.slice(text.indexOf("Summary")),
    `Summary
+-----------------------------------+--------+----------+--------+
| Coverage                          | Value  | Required | Status |
+-----------------------------------+--------+----------+--------+
| Global                            | 66.67% | 66.6%    | OK     |
| Per-file avg (all tests)          | 66.67% | —        | —      |
| Per-file min (all tests)          | 66.67% | Per rule | FAIL   |
| Per-file min (matching test only) | 33.33% | Per rule | OK     |
+-----------------------------------+--------+----------+--------+

Tests that did not match any structure (e.g. wrong path/namespace):
  FlowTest

2 sources: 1 passed, 1 failed.
`,
  );
});

Deno.test("a big project's table leads with failures and fits the terminal", async () => {
  const passing = Array.from({ length: 60 }, (_, n) => [[`app/A${n}.php`, ""], [`tests/A${n}Test.php`, ""]]).flat();
  const files = { ...Object.fromEntries(passing), [`app/${"Z".repeat(70)}.php`]: CODE };
  const short = await table({ files }, { maxWidth: 60 });
  assert.match(short, /\| ZZZ+…Z+\.php \|[^]*Not shown: 62 passing sources\./);
  assert.ok(!short.includes("A1.php") && short.split("\n").every((line) => !/^[|+]/.test(line) || line.length <= 60));
  assert.match(await table({ files }, { showsAll: true }), /\| ZZZ[^]*\| A1\.php/);
});
