import assert from "node:assert/strict";
import { changes } from "./kit.ts";

const CASES = [
  ["arithmetic", "x = [a + b, a % b, 'a' + b + c]", ["a + b → a - b", "a % b → a * b"]],
  ["bitwise", "x = a << b", ["a << b → a >> b"]],
  ["logical", "x = a ?? b", ["a ?? b → a && b"]],
  ["boundary", "x = a >= b", ["a >= b → a > b"]],
  ["comparison", "x = [a >= b, a in b]", ["a >= b → a < b"]],
  ["equality", "x = a !== b", ["a !== b → a === b"]],
  ["update", "--a", ["--a → ++a"]],
  ["assignment", "a *= b; a += 's'; a = b", ["a *= b → a /= b"]],
  ["unary", "x = [!a, -b, -0, typeof c]", ["!a → a", "-b → b"]],
  ["condition", "if (a || b) {}", ["a || b → true", "a || b → false", "a → false", "b → false"]],
  ["condition", "while (a && b) x = c && d", ["a && b → false", "a → true", "b → true"]],
  ["boolean", "while (true) x = false", ["false → true"]],
  ["number", "x = [0, 0xff, 1_000, 5n, 0.1, 2.0, 1e400]", [
    ...["0 → 1", "0xff → 254", "1_000 → 999", "5n → 4n", "0.1 → 1.1", "2.0 → 3.0"],
  ]],
  ["string", "x = ['', `a`]", [`'' → "mutated"`, '`a` → ""']],
  ["collection", "f([], { a }, {})", ['[] → ["mutated"]', "{ a } → {}"]],
  ["return-value", "() => a; () => { return 1 }; () => null", ["a → undefined"]],
  ["removed-call", "await f(); a?.b(); x = g(); logger.info(a)", ["await f(); → ;", "a?.b(); → ;"]],
  ["removed-assignment", "a.b = c; d = e", ["a.b = c; → ;"]],
];

for (const [mutator, code, expected] of CASES) {
  Deno.test(`${mutator} mutates ${code}`, async () => {
    assert.deepEqual(await changes("a.ts", code, mutator), expected);
  });
}

Deno.test("a condition is found within brackets, and a boolean keeps its capital", async () => {
  assert.deepEqual(await changes("a.py", "if ((a)): x = True"), ["a → True", "a → False", "True → False"]);
});
