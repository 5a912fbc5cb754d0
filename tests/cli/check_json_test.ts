import assert from "node:assert/strict";
import { parity } from "../cli.ts";
import { measuredShop } from "../shop.ts";

Deno.test("the document keeps its keys in order, and its text as it is", async () => {
  using p = measuredShop({ structure: { name: "<info>Café</info>", paths: { source: "./app/", test: "tests" } } });
  const { stdout } = await parity(p, "check", "--format=json");
  const opening = `{
    "passed": true,
    "global_coverage": 83.33,
    "min_coverage_global": null,
    "structures": [
        {
            "name": "<info>Caf\\u00e9</info>",
            "source_path": "./app/",
            "test_path": "tests",
            "files": [
                {
                    "source": "app/Cart.php",
                    "test": "tests/CartTest.php",
                    "passed": true,
                    "rules": {
                        "test-exists": {
                            "passed": true,
                            "value": "Y",
                            "error": null
                        },`;
  assert.equal(stdout.slice(0, opening.length), opening);
});

Deno.test("a repeated rule shows its failure, and --show-tests adds names and advice", async () => {
  using p = measuredShop({ structure: { rules: [10, 90, 20].map((min) => ({ "minimum-coverage": { min } })) } });
  const [cart] = (await parity(p, "check", "--format=json", "--show-tests")).json().structures[0].files;
  assert.equal(cart.rules["minimum-coverage"].error, "Coverage 75% is below minimum 90%");
  assert.deepEqual([cart.tests, cart.advice.at(-1)], [["CartTest", "StockTest"], "No test covers line 4"]);
});
