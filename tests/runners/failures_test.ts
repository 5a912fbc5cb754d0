import assert from "node:assert/strict";
import { cannotList, failureOutput, UnblamedFailure, unfinishedOutput } from "../../src/runners/failures.ts";
import { ParityError } from "../../src/system/errors.ts";

const SILENT = { code: 3, stdout: "", stderr: "" };

Deno.test("a failure is explained by its output, or else by its exit code", () => {
  assert.equal(failureOutput({ code: 3, stdout: "out\n", stderr: "err\n" }), "err\nout");
  assert.equal(failureOutput(SILENT), "Exit code 3");
});

Deno.test("the reason for a missing result comes after the output", () => {
  assert.equal(unfinishedOutput(SILENT), "The process exited before its tests had finished.");
  assert.equal(unfinishedOutput({ ...SILENT, stdout: "out" }, "No lines."), "out\n\nNo lines.");
});

Deno.test("a failure outside the tests is one that the user can act on", () => {
  assert.ok(new UnblamedFailure("Jest failed") instanceof ParityError);
  assert.equal(cannotList("Jest", "/app"), "Cannot list the tests of Jest in /app");
});
