import assert from "node:assert/strict";
import { check } from "../../src/check/check.ts";
import { parity } from "../cli.ts";
import { commitAll, git, startBranch } from "../git.ts";
import { measuredShop, shop } from "../shop.ts";

async function judged(p) {
  const { structures: [{ sources }] } = await check({ config: p.config, since: "main" });
  return sources.map(({ source, rules }) => `${source} ${rules[1].value}`);
}

Deno.test("--since judges the sources that changed, or whose owner did", async () => {
  const rules = [{ "patch-coverage": { min: 100, owner_only: true } }];
  using p = measuredShop({ files: { "app/Cart.php": "1\n2\n3\n4\n" }, structure: { rules } });
  startBranch(p.root);
  assert.deepEqual(await judged(p), []);
  p.write({ "tests/StockTest.php": "edited" });
  commitAll(p.root);
  assert.deepEqual(await judged(p), ["app/Stock.php -"]);
  p.write({ "app/Cart.php": "1\ntwo\nthree\n4\n" });
  assert.deepEqual(await judged(p), ["app/Cart.php 50%", "app/Stock.php -"]);
});

Deno.test("--since judges a source whose owner was deleted, even one that a glob found", async () => {
  using p = measuredShop({ structure: { test_pattern: "{name}Test*.php" } });
  startBranch(p.root);
  git(p.root, "rm", "tests/CartTest.php");
  assert.deepEqual(await judged(p), ["app/Cart.php -"]);
});

Deno.test("parity test refuses a bad --since before any test runs, and forwards a good one", async () => {
  using p = shop({ structure: { rules: [{ "matched-coverage": { min: 60 } }] } });
  startBranch(p.root);
  assert.deepEqual([(await parity(p, "test", "--since=nowhere")).code, p.ran()], [1, []]);
  assert.equal((await parity(p, "test", "--since=main")).code, 0);
  p.write({ "tests/CartTest.php": "edited" });
  assert.equal((await parity(p, "test", "--since=main")).code, 1);
});
