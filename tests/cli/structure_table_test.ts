import assert from "node:assert/strict";
import { check } from "../../src/check/check.ts";
import { drawStructure } from "../../src/cli/structure_table.ts";
import { painter } from "../../src/output/style.ts";
import { CODE, measuredShop } from "../shop.ts";

async function draw(setup, isColoured = false) {
  using p = measuredShop(setup);
  const { structures: [structure] } = await check({ config: p.config });
  return drawStructure(structure, structure.sources, { paint: painter(isColoured), maxWidth: Infinity }).join("\n");
}

Deno.test("a structure is a grid by folder, and beneath it what each failure needs", async () => {
  const table = await draw({
    files: { "app/Billing/Tax.php": CODE },
    structure: { rules: [{ "matched-coverage": { min: 60 } }] },
  });
  assert.equal(
    table,
    `
Structure: App
  Source: app
  Tests:  tests
+-----------+---------------+---+-------+---+-------+----+
| Source    | Test          | ∃ | Match | # | Other | OK |
+-----------+---------------+---+-------+---+-------+----+
| Cart.php  | CartTest.php  | Y | 50%   | 2 | 1     | N  |
| Stock.php | StockTest.php | Y | 100%  | 1 | -     | Y  |
| Billing/  | -             | - | -     | - | -     | -  |
|   Tax.php |   TaxTest.php | N | -     | - | -     | N  |
+-----------+---------------+---+-------+---+-------+----+

app/Billing/Tax.php
  Test file not found
  Add tests/Billing/TaxTest.php

app/Cart.php
  Matched coverage 50% is below minimum 60%
  tests/CartTest.php misses lines 3-4
  tests/StockTest.php covers line 3
  No test covers line 4`,
  );
});

Deno.test("show_names names the tests, and colour tells pass, other and not applicable", async () => {
  const table = await draw({ structure: { rules: [{ "coverage-attribution": { show_names: true } }] } }, true);
  assert.ok(table.includes("  Covered by:\n    CartTest\n    StockTest\n"));
  for (const cell of ["\x1b[32mY", "\x1b[33m1", "\x1b[90m-"]) assert.ok(table.includes(cell), cell);
});
