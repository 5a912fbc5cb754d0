import assert from "node:assert/strict";
import { systemTerminal } from "../../src/cli/terminal.ts";

/** A pipe that takes two bytes at a time, after throwing each of `faults` once. */
function pipe(...faults) {
  const bytes = [];
  const writeSync = (chunk) => {
    if (faults.length > 0) throw new (faults.shift())();
    bytes.push(...chunk.subarray(0, 2));
    return Math.min(chunk.length, 2);
  };
  return { writeSync, isTerminal: () => false, text: () => new TextDecoder().decode(new Uint8Array(bytes)) };
}

Deno.test("a slow reader gets all of the text, and one that has left is no error", () => {
  const [slow, gone] = [pipe(Deno.errors.WouldBlock), pipe(Deno.errors.BrokenPipe)];
  const { stdout, stderr, env } = systemTerminal(slow, gone);
  stdout.write("∃ a test");
  stderr.write("lost");
  assert.deepEqual([slow.text(), gone.text(), stdout.columns, env("PATH")], [
    "∃ a test",
    "",
    undefined,
    Deno.env.get("PATH"),
  ]);
  assert.throws(() => systemTerminal(pipe(RangeError)).stdout.write("a"), RangeError);
});
