import assert from "node:assert/strict";
import { sampleOf } from "../../../src/vet/mutation/sample.ts";

// One function holds all but the last five.
const ALL = Array.from(
  { length: 200 },
  (_, line) => ({ id: `m${line}`, source: "a", line, body: [line < 195 ? 0 : line, 0] }),
);
const linesOf = (options, changes?) => sampleOf(ALL, options, changes).chosen.map(({ line }) => line);

Deno.test("a seed fixes the sample, a larger budget extends it, and each function gets a turn", () => {
  assert.deepEqual(linesOf({ mutants: 10, seed: 7 }), linesOf({ mutants: 30, seed: 7 }).slice(0, 10));
  assert.notDeepEqual(linesOf({ seed: 7 }), linesOf({ seed: 8 }));
  assert.equal(linesOf({ mutants: 6 }).filter((line) => line >= 195).length, 5);
});

Deno.test("changed lines come first", () => {
  assert.deepEqual(linesOf({ mutants: 3 }, new Map([["a", [[11, 13]]]])).sort(), [11, 12, 13]);
});

Deno.test("only the default budget has a reserve", () => {
  const sizes = (mutants) => Object.values(sampleOf(ALL, { mutants })).map(({ length }) => length);
  assert.deepEqual([undefined, 5, "all", ["m3", "other"]].map(sizes), [[20, 80], [5, 0], [200, 0], [1, 0]]);
});
