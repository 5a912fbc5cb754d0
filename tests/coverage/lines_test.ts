import assert from "node:assert/strict";
import { holds as holdsLines } from "../../src/coverage/lines.ts";
import * as lines from "../../src/coverage/lines.ts";
import { fc, holds } from "../property.ts";

const numbers = fc.array(fc.integer({ min: 1, max: 30 }));
const ascending = (set) => [...set].sort((a, b) => a - b);

Deno.test("line sets behave as plain sets do, and have one form", () => {
  holds(fc.property(numbers, numbers, (left, right) => {
    for (const operation of ["union", "intersection", "difference"]) {
      const expected = ascending(new Set(left)[operation](new Set(right)));
      const actual = lines[operation](lines.linesOf(left), lines.linesOf(right));
      assert.deepEqual(lines.listLines(actual), expected);
      assert.deepEqual(actual, lines.linesOf(expected));
      assert.equal(lines.countLines(actual), expected.length);
      assert.deepEqual(lines.parseLines(lines.formatLines(actual)), actual);
    }
  }));
});

Deno.test("what is not a line number is dropped", () => {
  assert.deepEqual(lines.linesOf([0, -1, 1.5, "2", null, 7, 3, 4, 4]), [3, 4, 7, 7]);
  assert.deepEqual(lines.parseLines("x,5-3,0,1-2"), [1, 2]);
});

Deno.test("a set holds a line, or some line of a range", () => {
  const asked = [[1], [2], [4], [5, 6], [5, 7], [8, Infinity]].map((range) => holdsLines([2, 4, 7, 7], ...range));
  assert.deepEqual([...asked, holdsLines([], 1, Infinity)], [false, true, true, false, true, false, false]);
});
