import { deepEqual, ok } from "node:assert/strict";
import { Found } from "../../../src/syntax/references/found.ts";

Deno.test("Each name is kept once, a computed one opens the file, and an endless one is dropped", () => {
  const found = new Found();
  for (const name of ["a", "b", "a", "c".repeat(501)]) found.add("value", name);
  deepEqual([found.references, found.isOpen], [{ value: ["a", "b"] }, false]);
  found.add("value", undefined);
  ok(found.isOpen);
});
