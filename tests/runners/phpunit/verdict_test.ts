import assert from "node:assert/strict";
import { isOnlyFiltered } from "../../../src/runners/phpunit/verdict.ts";

Deno.test("a file with nothing to run is no failure, unless PHPUnit has more to say", () => {
  assert.ok(isOnlyFiltered({ code: 1, stdout: "\nNo tests executed!\n" }));
  assert.ok(!isOnlyFiltered({ code: 1, stdout: "There was 1 PHPUnit test runner warning:\n\nNo tests executed!\n" }));
});
