import assert from "node:assert/strict";
import { mutantsOf } from "../../../../src/syntax/mutation/mutants.ts";
import { changes } from "../kit.ts";

Deno.test("docstrings, types, guards, keys, logs and the wording of errors are left alone", async () => {
  const text = `"""Docs."""
__all__ = ["f"]
T = TypeVar("T")
Pair: TypeAlias = tuple[int, "Pair"]
Either = Union["A", None]
if t.TYPE_CHECKING:
    x = 1
if __name__ == "__main__":
    main()
@cache(8)
def f(a: Literal[1]) -> "A":
    logger.info("x %s", 1)
    b = cast("A", a["k"]), isinstance(a, (A, B))
    assert b, "why"
    match a:
        case [1, "x"]:
            raise ValueError("no" "more")
    while True:
        return None
`;
  assert.deepEqual(await changes("a.py", text), []);
});

Deno.test("literals keep their type, and a removed call keeps its lines", async () => {
  assert.deepEqual(await changes("a.py", `f(b"a", f"{a + 1}" "b",\n {a}, (a,), [], ()); g()`), [
    `f(b"a", f"{a + 1}" "b",\n {a}, (a,), [], ()) → (\n)`,
    ...['b"a" → b""', 'f"{a + 1}" "b" → ""', "{a} → set()", "(a,) → ()", '[] → ["mutated"]', "g() → pass"],
  ]);
});

Deno.test("an elif is a statement, and an augmented assignment is no expression", async () => {
  const mutants = await mutantsOf("a.py", "def f():\n  if True: pass\n  elif a:\n    a += b\n  return a\n");
  assert.deepEqual(
    mutants.map(({ replacement, statementLine, isExpression }) => [replacement, statementLine, isExpression]),
    [
      ...[["False", 2, true], ["True", 3, true], ["False", 3, true], ["a -= b", 4, false], ["None", 5, true]],
    ],
  );
});
