import assert from "node:assert/strict";
import { located } from "../../src/cli/located.ts";

Deno.test("a path that the working directory has is taken from there, and any other is left for the project root", () => {
  assert.deepEqual([".", "no/such/test.ts"].map(located), [Deno.cwd(), "no/such/test.ts"]);
});
