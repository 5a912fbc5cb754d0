import assert from "node:assert/strict";
import { lcov } from "../../shop.ts";
import { CHECKS_CART, store } from "../kit.ts";

const SUMS = Array.from({ length: 24 }, (_, index) => `  x = a + b${index};\n`).join("");
const LONG = {
  "src/cart.js": `function f() {\n${SUMS}}\n`,
  "tests/cart.test.js.lcov": lcov({ "src/cart.js": "#".repeat(25) }),
};

Deno.test("a sample without a kill is extended until one, unless the budget was given", async () => {
  using p = store({ ...LONG, "tests/cart.test.js": `[ ! -f "$OUT/wanted" ] || ! grep -qFf "$OUT/wanted" src/cart.js` });
  const { tried, verdict } = await p.cart({ mutants: 20 });
  assert.deepEqual([tried.length, verdict], [20, "reject"]);
  const unsampled = SUMS.split("\n").filter((line, index) =>
    line && !tried.some((mutant) => mutant.line === index + 2)
  );
  p.out.write({ wanted: unsampled.map((line) => line.replace("+", "-")).join("\n") });
  const extended = await p.cart();
  assert.deepEqual([extended.mutants.survived, extended.mutants.killed, extended.verdict], [20, 1, "accept"]);
  assert.equal((await p.cart()).isReused, true);
});

Deno.test("with workers given, one test's mutants are shared among copies, and given ids are tried alone", async () => {
  using p = store({ ...LONG, "tests/cart.test.js": 'pwd >>"$OUT/folders"; ! grep -q " - " src/cart.js' });
  const { tried, mutants } = await p.cart({ mutants: 5, workers: 2 });
  assert.equal(mutants.killed, 5);
  assert.equal(new Set(p.out.read("folders").trim().split("\n")).size, 3);
  assert.deepEqual((await p.cart({ mutants: [tried[2].id] })).tried, [tried[2]]);
});

Deno.test("a test that passes a forced failure is refused", async () => {
  using p = store();
  p.write({ "run.sh": `cd '${p.root}'\n${p.read("run.sh")}` });
  const { passed, tests, refused } = await p.vet({ paths: ["tests/cart.test.js"] });
  assert.deepEqual([passed, tests], [false, []]);
  assert.match(refused[0].message, /passes although the copy of src\/cart.js is made to fail/);
});

Deno.test("a test that a mutant breaks for good is flagged, and gets no kills", async () => {
  using p = store({ "tests/cart.test.js": `${CHECKS_CART} || : >"$OUT/dropped"; [ ! -f "$OUT/dropped" ]` });
  const { verdict, mutants } = await p.cart();
  assert.deepEqual([verdict, mutants.killed, mutants.unsure], ["flag", 0, 2]);
});
