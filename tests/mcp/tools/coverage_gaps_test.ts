import assert from "node:assert/strict";
import { loadConfig } from "../../../src/config/load.ts";
import { CODE, lcov, measuredShop, shop } from "../../shop.ts";
import { serve } from "../client.ts";

const sourcesOf = ({ gaps }) => gaps.map(({ source }) => source);

Deno.test("gaps are paged with totals, and kept to the paths that are named", async () => {
  const coverage = lcov({ "app/Cart.php": "#.".repeat(40), "app/Stock.php": "##", "app/sub/A.php": "#." });
  using p = measuredShop({ files: { "app/sub/A.php": CODE, "lcov.info": coverage } });
  await using server = await serve(p);
  const first = await server.call("coverage_gaps", { limit: 1 });
  assert.deepEqual([first.sources, first.total, first.total_missed, first.gaps[0].unlisted], [3, 2, 41, 10]);
  assert.match(first.warnings.join(), /does not say which test/);
  const second = await server.call("coverage_gaps", { limit: 1, cursor: first.next_cursor });
  assert.deepEqual([sourcesOf(second), second.next_cursor], [["app/sub/A.php"], undefined]);

  const named = (...paths) => server.call("coverage_gaps", { paths });
  assert.deepEqual(sourcesOf(await named("./app/sub/", "app/Stock.php")), ["app/sub/A.php"]);
  assert.equal((await named(".")).total, 2);
  assert.equal((await named(p.path("app/Cart.php"))).gaps[0].unlisted, undefined);
  for (const path of ["tests/CartTest.php", "app/None.php", ".."]) {
    await server.refusal("invalid_arguments", "coverage_gaps", { paths: [path] });
  }
  p.write({ "lcov.info": "nonsense" });
  await server.refusal("refused", "coverage_gaps");
});

Deno.test("missing or stale coverage asks for a refresh, which runs what changed and tells of failures", async () => {
  using p = shop();
  await using server = await serve(p);
  await server.refusal("needs_refresh", "coverage_gaps");
  assert.deepEqual(p.ran(), []);
  const measured = await server.call("coverage_gaps", { refresh: true });
  assert.deepEqual([measured.refreshed, sourcesOf(measured)], [{ ran: 2, skipped: 0 }, ["app/Cart.php"]]);

  const manifest = `${loadConfig({ config: p.config }).reports}/index.json`;
  const whole = p.read(manifest);
  p.write({ [manifest]: "{" });
  await server.refusal("needs_refresh", "coverage_gaps");
  p.write({ [manifest]: whole });

  p.write({ "app/New.php": CODE, "tests/NewTest.php": "", "tests/NewTest.php.sh": "echo expected 2; exit 1" });
  await server.refusal("needs_refresh", "coverage_gaps");
  const { details } = await server.refusal("tests_failed", "coverage_gaps", { refresh: true });
  assert.deepEqual(details.map(({ test }) => test), ["tests/NewTest.php"]);
  assert.match(details[0].output, /expected 2/);
});
