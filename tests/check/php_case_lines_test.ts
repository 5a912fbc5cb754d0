import assert from "node:assert/strict";
import { caseLinesBeyondReach } from "../../src/check/php_case_lines.ts";
import { runTests } from "../../src/record/run_tests.ts";
import { lcov, shop } from "../shop.ts";

const SWITCH = "switch ($a) {\n  case A::X:\n    return 1;\n  case A::Y:\n    return 2;\n}\n";

Deno.test("case lines are excused only as far as the owner's own count explains them", () => {
  const beyond = (ownCount) => {
    const file = { executableCount: 5, executable: [1, 5], lowerCounts: new Map([["own", ownCount]]) };
    return caseLinesBeyondReach(file, { names: ["own"], covered: [1, 1] }, () => SWITCH);
  };
  assert.deepEqual([3, 1, 4, 5].map(beyond), [[2, 2, 4, 4], [2, 2, 4, 4], [], []]);
});

Deno.test("an owner that covers all of its own listing has full matched coverage", async () => {
  const listing = (lines) => lcov({ "app/Cart.php": lines });
  using p = shop({
    files: {
      "app/Cart.php": SWITCH,
      "tests/CartTest.php.lcov": listing("# # #"),
      "tests/StockTest.php.lcov": listing("###.."),
    },
  });
  const [{ percent, matchedPercent }] = (await runTests({ config: p.config })).check.structures[0].sources;
  assert.deepEqual([percent, matchedPercent], [80, 100]);
});
