import assert from "node:assert/strict";
import { outline, readContent, refuses, testsOf } from "../reading.ts";

const lines = [{ line: 4, coveredBy: ["t::a", 42] }, { line: 7, coveredBy: [] }];
const read = (file, globalPercent) => readContent({ globalPercent, files: [{ path: "a.c", ...file }] });

Deno.test("Parity JSON gives lines, tests and stated percentages", async () => {
  const coverage = await read({ lines, coveragePercent: 51 }, 52);
  assert.deepEqual(outline(coverage), { "a.c": "4 of 4,7" });
  assert.deepEqual(testsOf(coverage, "a.c"), { "t::a": "4", 42: "4" });
  assert.deepEqual([coverage.hasAttribution, coverage.files.get("a.c").statedPercent, coverage.statedPercent], [
    true,
    51,
    52,
  ]);
});

Deno.test("a total that differs from the listed lines leaves the missed ones unknown", async () => {
  assert.deepEqual(outline(await read({ lines, totalExecutableLines: 5 })), { "a.c": "4 of #5" });
  assert.deepEqual(outline(await read({ lines, totalExecutableLines: 0 })), { "a.c": "4 of #1" });
});

Deno.test("a percentage is corrected only where lines contradict it", async () => {
  for (
    const [file, stated, expected] of [
      [{ lines }, 100, 99.99],
      [{ totalExecutableLines: 0 }, 0, 100],
      [{ lines: [] }, 0, 100],
      [{}, 0, 0],
      [{ lines: [] }, 40, 40],
      [{ totalExecutableLines: 5 }, 100, 100],
    ]
  ) {
    const coverage = await read({ ...file, coveragePercent: stated }, stated);
    assert.deepEqual([coverage.files.get("a.c").statedPercent, coverage.statedPercent], [expected, expected]);
  }
});

Deno.test("a bad Parity JSON entry is refused by its position", async () => {
  await refuses({ files: [{ path: "a.c" }, {}] }, /files\[1\]: an entry has no path/);
  await refuses({ files: [{ path: "a.c", totalExecutableLines: { toString: 0 } }] }, /an object is not a number/);
  await refuses({ files: [{ path: "a.c", coveredLines: [1] }] }, /belongs to a report set/);
});
