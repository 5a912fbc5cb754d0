import assert from "node:assert/strict";
import * as text from "../../../src/execution/reporters/text.ts";
import { printed } from "./sample.ts";

const TOTALS = "4 tests: 1 passed, 1 failed, 1 errored, 1 skipped\n";

Deno.test("dots are followed by each failure and the totals, whatever the number of workers", () => {
  const plain = printed(text.DotsReporter, { isColoured: true });
  assert.ok(plain.startsWith(".FES\n\n1) fail: Cart > tax > <sums>\n   AssertionError: 1 !== 2\n"), plain);
  assert.ok(plain.endsWith(`flaky: Cart > adds\n${TOTALS}`) && !plain.includes("\x1b"), plain);
  assert.equal(printed(text.ColoredDotsReporter, { workers: 8 }), plain);
  const dots = ["32m.", "31mF", "33mE", "36mS"].map((dot) => `\x1b[${dot}\x1b[39m`).join("");
  assert.ok(printed(text.ColoredDotsReporter, { isColoured: true }).startsWith(dots));
});

Deno.test("the outline prints a title when the path changes", () => {
  assert.equal(
    printed(text.DocumentationReporter).split("\n\n")[0],
    "Cart\n  pass  adds\n  tax\n    fail  <sums>\n  error waits\\u001b[2J\nskip  later",
  );
});

Deno.test("the parallel summary comes only after a run with several workers", () => {
  assert.equal(printed(text.ParallelSummaryReporter), "");
  const block = printed(text.ParallelSummaryReporter, { workers: 2 });
  assert.ok(
    block.startsWith(`Parallel run, ${TOTALS}  fail Cart > tax > <sums> (a_test.ts:2): 1 !== 2\n  error `),
    block,
  );
});
