import assert from "node:assert/strict";
import { drawGrid } from "../../src/output/grid.ts";
import { painter } from "../../src/output/style.ts";

Deno.test("a grid lines up wide text and shows control characters", () => {
  const rows = [[{ text: "注文" }, { text: "a\nb" }], [{ text: "x" }]];
  assert.deepEqual(drawGrid(["A", "B"], rows, { paint: painter(false), maxWidth: Infinity }), [
    "+------+----------+",
    "| A    | B        |",
    "+------+----------+",
    "| 注文 | a\\u000ab |",
    "| x    |          |",
    "+------+----------+",
  ]);
});

Deno.test("the widest column gives way, but only so far", () => {
  const draw = (maxWidth) =>
    drawGrid(["A", "B"], [[{ text: "a".repeat(50) }, { text: "75%" }]], { paint: painter(false), maxWidth });
  assert.equal(draw(25)[3], "| aaaaaaa…aaaaaaa | 75% |");
  assert.equal(draw(5)[3], "| aaaa…aaaaa | 75% |");
});

Deno.test("spare columns go before any is squeezed, and only as many as must", () => {
  const draw = (maxWidth) => drawGrid(["A", "B", "C"], [], { paint: painter(false), maxWidth, spare: [0, 2] })[1];
  assert.deepEqual([13, 12, 8].map(draw), ["| A | B | C |", "| B | C |", "| B |"]);
});
