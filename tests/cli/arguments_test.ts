import assert from "node:assert/strict";
import { Command, parseSeconds, parseWorkers, withCheckOptions } from "../../src/cli/arguments.ts";

Deno.test("seconds and workers are positive, and a check prints a table unless told otherwise", () => {
  assert.deepEqual([parseSeconds("0.5"), parseWorkers("cpus"), parseWorkers("3")], [0.5, "cpus", 3]);
  for (const parse of [parseSeconds, parseWorkers]) {
    for (const text of ["0", "x", ""]) assert.throws(() => parse(text), /positive/);
  }
  assert.deepEqual(withCheckOptions(new Command()).parse(["--all"], { from: "user" }).opts(), {
    format: "table",
    all: true,
  });
});
