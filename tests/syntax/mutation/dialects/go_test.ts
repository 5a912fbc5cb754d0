import assert from "node:assert/strict";
import { changes } from "../kit.ts";

Deno.test("imports, types, keys, logs, panics and the wording of errors are left alone", async () => {
  const text = `package p
import "errors"
type T struct { A [2]int \`json:"a"\` }
const ( A = 1 << iota; B )
var e = errors.New("no")
func f() { log.Printf("x"); switch m["k"] { case 1: panic("no") } }
`;
  assert.deepEqual(await changes("a.go", text), []);
});

Deno.test("another result has the declared type", async () => {
  const text = `package p
func f() (a, b int, c bool, d string, e *T, g T, h error) { return a, b, c, d, e, g, x.New() }
func g() (int, error) { return two() }
`;
  assert.deepEqual(await changes("a.go", text), [
    ...["a → (a) + 1", "b → (b) + 1", "c → !(c)", 'd → ""', "e → nil", "x.New() → []error{nil, x.New()}[0]"],
  ]);
});

Deno.test("what may be the last use of a name stays in the code, and never runs", async () => {
  const text = `package p
func f(a bool) {
  b := g([]T{a}, [...]T{a}, T{})
  if g(); b && a { defer g([]T{c.D}, T{k: c.D}) }
  switch a { case "x": }
}
`;
  assert.deepEqual(await changes("a.go", text, "collection", "condition", "removed-call", "string"), [
    ...["[]T{a} → []T{}", "b && a → true || (b && a)", "b && a → false && (b && a)", "b → (true || (b))", "a → true"],
    ...["defer g([]T{c.D}, T{k: c.D}) → if false { defer g([]T{c.D}, T{k: c.D}) }", "[]T{c.D} → []T{c.D}[:0]"],
    '"x" → "mutated"',
  ]);
});
