import assert from "node:assert/strict";
import { Frames } from "../../../src/suite/worker/frames.ts";

Deno.test("frames are project paths and lines, without the runtime's", () => {
  const stack = `Error: at file:///p/no.ts:1:1
    at f (file:///p/a%20(1).ts:2:3)
    at Array.map (<anonymous>)
    at tick (ext:core/01_core.js:1:1)
    at async https://example.test/b.ts:4:5`;
  assert.deepEqual(new Frames("/p").of(stack), [{ file: "a (1).ts", line: 2 }, {
    file: "https://example.test/b.ts",
    line: 4,
  }]);
});

Deno.test("the calls above a function are found beyond the usual depth", () => {
  const dive = (depth) => depth > 0 ? [...dive(depth - 1)] : find();
  const find = () => new Frames(import.meta.dirname).above(find);
  assert.equal(dive(30).filter(({ file }) => file === "frames_test.ts").length, 32);
});

Deno.test("a file is known however much of its URL Deno has decoded", () => {
  const frames = new Frames("/p q%41%", ["a %42#_test.ts"]);
  const urls = ["p%20q%2541%25/a%20%2542%23_test.ts", "p%20q%2541%25/a %42#_test.ts", "p q%41%/a %42#_test.ts"];
  for (const url of urls) assert.deepEqual(frames.of(`  at file:///${url}:1:2`), [{ file: "a %42#_test.ts", line: 1 }]);
  assert.equal(frames.of("  at file:///p%20q%2541%25/%C3%A9.ts?v=1:1:2")[0].file, "é.ts");
});
