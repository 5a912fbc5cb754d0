import { deepEqual } from "node:assert/strict";
import { Source } from "../../src/syntax/source.ts";
import { fc, holds } from "../property.ts";

Deno.test("A range spans the lines of its first and last characters", () => {
  const lines = new Source("ab\ncd\n");
  deepEqual([[0, 3], [2, 4], [3, 3]].map(([start, end]) => lines.spanOf({ start, end })), [[1, 1], [1, 2], [2, 2]]);
});

Deno.test("Only a comment or a space may follow the end of a line's code", () => {
  const ends = ["} // a", "} # a", "}  \nb", "}", "});", "} #[A]"].map((text) => new Source(text).endsAt(1));
  deepEqual(ends, [true, true, true, true, false, false]);
});

Deno.test("The code lines are those with anything left after the holes are blanked", () => {
  const texts = fc.string({ unit: fc.constantFrom("a", " ", "\n"), minLength: 30, maxLength: 30 });
  holds(fc.property(texts, fc.array(fc.tuple(fc.nat(30), fc.nat(30)), { maxLength: 3 }), (text, ends) => {
    const holes = ends.map((pair) => ({ start: Math.min(...pair), end: Math.max(...pair) }));
    const blanked = text.replace(/a/g, (a, at) => holes.some(({ start, end }) => start <= at && at < end) ? " " : a);
    const expected = blanked.split("\n").flatMap((line, index) => line.trim() ? index + 1 : []);
    const { layout, codeLines } = new Source(text).outside({ start: 0, end: 30 }, holes);
    const bounds = expected.flatMap((line) => [-1, 1].flatMap((step) => expected.includes(line + step) ? [] : line));
    deepEqual(codeLines, bounds);
    deepEqual(layout.replaceAll(" ", "").match(/a+/g), blanked.replaceAll(" ", "").match(/a+/g));
  }));
});
