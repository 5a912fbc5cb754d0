import assert from "node:assert/strict";
import { attribute } from "../../src/check/attribution.ts";
import { loadConfig } from "../../src/config/load.ts";
import { discoverSources } from "../../src/ownership/sources.ts";
import { shop } from "../shop.ts";

Deno.test("names lead to test files, and tests that own nothing are listed once", async () => {
  using p = shop();
  const names = ["Tests\\CartTest::a", "Tests\\FlowTest::a", "Tests\\FlowTest::b", "a::b"];
  const files = new Map([["app/Cart.php", { byTest: new Map(names.map((name) => [name, [1, 1]])) }]]);
  const coverage = { files, testFiles: new Map([["a::b", "tests/odd"]]) };
  const { byName, unmatchedTests } = await attribute(
    p.root,
    coverage,
    discoverSources(loadConfig({ config: p.config })),
  );
  assert.deepEqual(byName.get(names[0]), { files: ["tests/CartTest.php"], label: "tests/CartTest.php" });
  assert.deepEqual(unmatchedTests, ["Tests\\FlowTest", "tests/odd"]);
});
