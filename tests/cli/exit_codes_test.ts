import assert from "node:assert/strict";
import { constants } from "node:os";
import { INTERRUPTED } from "../../src/cli/exit_codes.ts";

Deno.test("an interrupt exits as a shell would report the signal", () => {
  for (const [name, code] of Object.entries(INTERRUPTED)) assert.equal(code, 128 + constants.signals[name]);
});
