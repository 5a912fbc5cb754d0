import assert from "node:assert/strict";
import { messageOf, ParityError, unlessMissing, unlessUnreadable } from "../../src/system/errors.ts";

Deno.test("an error carries its next step and its cause", () => {
  const error = new ParityError("Cannot read a", { hint: "Write it.", cause: 1 });
  assert.deepEqual([error.name, messageOf(error), error.hint, error.cause], [
    "ParityError",
    "Cannot read a",
    "Write it.",
    1,
  ]);
  assert.equal(messageOf(new SuppressedError("cleanup failed", error)), "Cannot read a; then cleanup failed");
});

Deno.test("only a missing path is forgiven", () => {
  assert.equal(unlessMissing(() => Deno.statSync("/no/such/path")), undefined);
  assert.equal(unlessMissing(() => Deno.statSync(`${import.meta.filename}/below`)), undefined);
  for (const path of ["x".repeat(5_000), "a\0b"]) assert.equal(unlessMissing(() => Deno.statSync(path)), undefined);
  const invalidName = () => {
    throw new Error("The filename, directory name, or volume label syntax is incorrect. (os error 123)");
  };
  assert.equal(unlessMissing(invalidName), undefined);
  assert.throws(() => unlessMissing(() => Deno.readFileSync(import.meta.dirname)), Deno.errors.IsADirectory);
});

Deno.test("a path that cannot be read gives nothing, while any other error passes", () => {
  for (const path of ["x".repeat(5_000), "a\0b"]) assert.equal(unlessUnreadable(() => Deno.statSync(path)), undefined);
  assert.throws(() => unlessUnreadable(() => JSON.parse("")), SyntaxError);
});
