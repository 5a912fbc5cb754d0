import assert from "node:assert/strict";
import { squarify, tilesOf } from "../../../src/portal/page/tiling.mjs";

const MAP = { left: 0, top: 0, width: 600, height: 400 };
const shared = (a, b, start, length) =>
  Math.min(a[start] + a[length], b[start] + b[length]) - Math.max(a[start], b[start]);
const overlapOf = (a, b) => Math.max(0, shared(a, b, "left", "width")) * Math.max(0, shared(a, b, "top", "height"));

Deno.test("tiles fill the map without overlap, each in proportion and near a square", () => {
  const weights = Array.from({ length: 40 }, (_, index) => (40 - index) ** 2);
  const total = weights.reduce((sum, weight) => sum + weight);
  const rects = squarify(weights, MAP);
  for (const [index, rect] of rects.entries()) {
    assert.ok(Math.abs(overlapOf(rect, MAP) - 240_000 * weights[index] / total) < 1e-6);
    assert.ok(rects.slice(0, index).every((other) => overlapOf(rect, other) < 1e-6));
    assert.ok(Math.max(rect.width / rect.height, rect.height / rect.width) < 5);
  }
});

Deno.test("folders get headings, and one too crowded to read is one tile", () => {
  const sources = [
    ...["src/a/b/one.ts", "src/a/b/two.ts", "src/ab.ts"].map((path) => ({ path, executable: 2000 })),
    ...Array.from({ length: 1000 }, (_, index) => ({ path: `src/many/${index}.ts`, executable: 1 })),
    { path: "types.ts", executable: 0 },
  ];
  assert.deepEqual(
    tilesOf(sources, MAP).map(({ name, isHeading }) => isHeading ? `# ${name}` : name),
    ["# a/b/", "one.ts", "two.ts", "ab.ts", "many/"],
  );
});
