import assert from "node:assert/strict";
import { runTests } from "../../src/record/run_tests.ts";
import { CHECKS_CART, store } from "./kit.ts";

const STOCK_TEST = "tests/stock.test.js";
const deltaOf = ({ addedLines, coverageDeltaPct }) => [addedLines, coverageDeltaPct];

Deno.test("without a report set the other tests are measured once, unless that is turned off", async () => {
  using p = store();
  const options = { paths: ["tests/cart.test.js"], mutants: 1 };
  const lacking = await p.vet({ ...options, delta: false });
  assert.deepEqual(deltaOf(lacking.tests[0]), [null, null]);
  assert.match(lacking.notices[0], /lacks the lines of 1 other test/);
  assert.ok(!p.ran().includes(STOCK_TEST));
  for (const ran of [[STOCK_TEST], []]) {
    assert.deepEqual(deltaOf((await p.vet(options)).tests[0]), [1, 16.67]);
    assert.deepEqual(p.ran(), ran);
  }
});

Deno.test("a report set serves for the tests that it is still true of", async () => {
  using p = store();
  await runTests({ config: p.config, check: false });
  p.write({ "tests/cart.test.js": `${CHECKS_CART}\n` });
  assert.deepEqual(deltaOf(await p.cart({ mutants: 1 })), [1, 16.67]);
  p.write({ [STOCK_TEST]: "false" });
  const { tests, notices } = await p.vet({ paths: ["tests/cart.test.js"], mutants: 1 });
  assert.deepEqual(deltaOf(tests[0]), [3, 75]);
  assert.match(notices.at(-1), /fail, so they cover nothing: tests\/stock/);
});

Deno.test("a candidate adds nothing where an existing test executes the same lines", async () => {
  using p = store();
  const candidates = [{ path: "tests/new.js", source: "src/cart.js", text: "true" }];
  assert.deepEqual(deltaOf((await p.vet({ candidates, mutants: 1 })).tests[0]), [0, 0]);
});
