import assert from "node:assert/strict";
import { changes } from "./kit.ts";

Deno.test("a new operator gets the brackets that keep its operands", async () => {
  assert.deepEqual(await changes("a.js", "x = a || b || c < d", "logical"), [
    "a || b || c < d → (a || b) && c < d",
    "a || b → (a && b)",
  ]);
  assert.deepEqual(await changes("a.js", "x = (a || b) && c", "logical"), [
    "(a || b) && c → (a || b) || c",
    "a || b → a && b",
  ]);
  assert.deepEqual(await changes("a.py", "x = a / b ** c", "arithmetic"), [
    "a / b ** c → a * b ** c",
    "b ** c → (b * c)",
  ]);
});

Deno.test("an operator is found among comments, and is kept apart from a sign", async () => {
  assert.deepEqual(await changes("a.js", "x = a /* - */ +-b", "arithmetic"), ["a /* - */ +-b → a /* - */ - -b"]);
  assert.deepEqual(await changes("a.py", "x = (a # <\n is  not b)"), ["a # <\n is  not b → a # <\n is b"]);
  assert.deepEqual(await changes("a.py", "x = a < b <= c", "boundary"), [
    "a < b <= c → a <= b <= c",
    "a < b <= c → a < b < c",
  ]);
});

Deno.test("strings are not subtracted or divided", async () => {
  assert.deepEqual(await changes("a.py", "x = ('%s' % a) + b * c", "arithmetic"), ["b * c → b / c"]);
});
