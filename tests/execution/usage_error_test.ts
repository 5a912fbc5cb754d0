import assert from "node:assert/strict";
import { UsageError } from "../../src/execution/usage_error.ts";
import { ParityError } from "../../src/system/errors.ts";

Deno.test("a caller of the library catches it as a ParityError", () => {
  assert.ok(new UsageError("bad") instanceof ParityError);
});
