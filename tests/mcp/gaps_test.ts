import assert from "node:assert/strict";
import { loadConfig } from "../../src/config/load.ts";
import { findGaps, showGap } from "../../src/mcp/gaps.ts";
import { lcov, measuredShop } from "../shop.ts";

async function gapsIn(p, maxRanges = 9) {
  const { gaps } = await findGaps(loadConfig(p), {});
  return JSON.parse(JSON.stringify(gaps.map((gap) => showGap(gap, maxRanges))));
}

Deno.test("gaps come worst first, with what the owner misses, or the test that a source should have", async () => {
  const files = { "app/New.php": "<?php\n// none\necho 1;\necho 2;\n", "app/Empty.php": "<?php\n" };
  using p = measuredShop({ files, structure: { rules: [{ "matched-coverage": { min: 80 } }] } });
  assert.deepEqual(await gapsIn(p), [
    {
      ...{ source: "app/New.php", create_test: "tests/NewTest.php", missed: 3, missed_lines: "1,3-4" },
      ...{ covered_pct: 0, untested: 3, never_loaded: true, failed_rules: ["test-exists"] },
    },
    {
      ...{ source: "app/Cart.php", owners: ["tests/CartTest.php"], missed: 2, missed_lines: "3-4" },
      ...{ covered_pct: 50, untested: 1, failed_rules: ["matched-coverage"] },
    },
  ]);
});

Deno.test("without attribution a gap is what all tests miss, and lines left out of its list are counted", async () => {
  using p = measuredShop({ files: { "lcov.info": lcov({ "app/Cart.php": ".#.#..", "app/Stock.php": "##" }) } });
  const [{ missed, missed_lines, unlisted }, ...others] = await gapsIn(p, 2);
  assert.deepEqual([missed, missed_lines, unlisted, others], [4, "1,3", 2, []]);
});
