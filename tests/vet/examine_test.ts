import assert from "node:assert/strict";
import { lcov } from "../shop.ts";
import { CHECKS_CART, store } from "./kit.ts";

Deno.test("a test that fails one run of three is flaky, and meets no mutant", async () => {
  using p = store({
    "tests/cart.test.js": 'echo >>count; [ "$(wc -l <count)" -ne 2 ] || { echo "in $PWD/count"; false; }',
  });
  const { verdict, stability, output, tried } = await p.cart();
  assert.deepEqual([verdict, stability, output, tried], ["flag", "flaky", "in count", []]);
  assert.equal(p.ran().length, 3);
});

Deno.test("a steady failure is shown, and is run again next time", async () => {
  using p = store({ "tests/cart.test.js": '[ -f "$OUT/up" ] || { echo "no database"; exit 1; }; ' + CHECKS_CART });
  const { verdict, stability, output } = await p.cart();
  assert.deepEqual([verdict, stability, output], ["reject", "failing", "no database"]);
  p.out.write({ up: "" });
  assert.equal((await p.cart()).verdict, "accept");
});

Deno.test("a test that reaches the timeout says so, and is not repeated", async () => {
  using p = store({ "tests/cart.test.js": "sleep 600" });
  const { stability, timedOutAfter } = await p.cart({ timeout: 0.1 });
  assert.deepEqual([stability, timedOutAfter], ["failing", 0.1]);
  assert.ok(p.ran().length <= 1);
});

Deno.test("candidates see neither each other nor each other's leavings, and nothing of them is stored", async () => {
  using p = store();
  const candidate = (name, text) => ({ path: `tests/${name}.js`, source: "src/cart.js", text });
  const { tests } = await p.vet({
    delta: false,
    candidates: [
      candidate("a", `: >left; ${CHECKS_CART}`),
      candidate("b", `[ ! -f left ] && [ ! -f tests/a.js ] && ${CHECKS_CART}`),
      candidate("a", "false"),
      candidate("c", 'test("x", () => { expect(Math.random()).toBe(0.5); });'),
      candidate("d", 'import { nothing } from "../src/cart.js";\nnothing();'),
    ],
  });
  assert.deepEqual(tests.map(({ verdict, stability }) => `${verdict} ${stability}`).slice(0, 4), [
    ...["accept stable", "accept stable", "reject failing", "reject null"],
  ]);
  assert.equal(tests[4].verdict, "reject");
  assert.deepEqual(tests[0].tried, tests[1].tried);
  assert.deepEqual(p.list(".parity/vet"), ["listings"]);
});

Deno.test("a test that goes to the original in place of the copy is refused", async () => {
  using p = store({ "tests/cart.test.js.lcov": lcov({ "src/stock.js": "#" }) });
  p.write({ "tests/cart.test.js": `grep -q 'a + b' '${p.path("src/cart.js")}'` });
  const { tests, refused } = await p.vet({ paths: ["tests/cart.test.js"] });
  assert.deepEqual(tests, []);
  assert.match(refused[0].message, /loads the original of src\/cart.js/);
});
