import assert from "node:assert/strict";
import { runTests } from "../../../src/record/run_tests.ts";
import { shop } from "../../shop.ts";
import { serve } from "../client.ts";

Deno.test("who_covers and affected_tests answer from the recorded run, in pages, and run nothing", async () => {
  using p = shop();
  await using server = await serve(p);
  assert.match((await server.call("who_covers", { path: "app/Cart.php" })).warnings[0], /holds no run/);
  const owed = await server.call("affected_tests", { limit: 1 });
  assert.deepEqual([owed.total, owed.project_tests, owed.tests[0].test], [2, 2, "tests/CartTest.php"]);
  assert.equal(
    (await server.call("affected_tests", { cursor: owed.next_cursor })).tests[0].test,
    "tests/StockTest.php",
  );
  assert.deepEqual(p.ran(), []);

  await runTests({ config: p.config });
  assert.deepEqual(await server.call("who_covers", { path: "app/Cart.php", line: 2 }), {
    total: 1,
    tests: [{ test: "tests/CartTest.php", origins: ["runtime"] }],
  });
  assert.match((await server.refusal("refused", "who_covers", { path: "app/None.php" })).message, /no file at/);
  await server.refusal("invalid_arguments", "who_covers", { path: "app/Cart.php", line: 0 });
});
