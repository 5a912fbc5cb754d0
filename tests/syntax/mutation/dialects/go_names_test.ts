import assert from "node:assert/strict";
import { changes } from "../kit.ts";

Deno.test("a result is dropped only if something else uses its names", async () => {
  const text = "package p\nfunc f(t T) error { err := g(); if err != nil { return err }; return t.e; return err }\n";
  assert.deepEqual(await changes("a.go", text, "return-value"), [
    "err → nil",
    "t.e → nil",
    "err → []error{nil, err}[0]",
  ]);
});

Deno.test("names that hold strings are not subtracted", async () => {
  const text = `package p
func f(s string, n int) { var v = "a" + w; t := s[n:]; u := fmt.Sprint(n); var m int; g(s + x, t + x, u + x, v + x, n + m) }
`;
  assert.deepEqual(await changes("a.go", text, "arithmetic"), ["n + m → n - m"]);
});
