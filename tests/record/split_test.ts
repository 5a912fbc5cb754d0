import assert from "node:assert/strict";
import { splitTests } from "../../src/record/split.ts";
import { project } from "../project.ts";
import { fc, holds } from "../property.ts";

Deno.test("without timings, each test is in one shard and sizes differ by one at most", () => {
  holds(fc.property(fc.uniqueArray(fc.string()), fc.integer({ min: 1, max: 9 }), (tests, count) => {
    const shards = splitTests(tests, count);
    const sizes = shards.map(({ length }) => length);
    assert.deepEqual([shards.length, shards.flat().sort()], [count, tests.toSorted()]);
    assert.ok(Math.max(...sizes) - Math.min(...sizes) <= 1);
  }));
});

Deno.test("timings balance the work, with the mean for a new test, and a bad file is refused", () => {
  const tests = Object.entries({ a: 100, b: 100, c: 1000, gone: 9000 }).map(([test, meanMs]) => ({ test, meanMs }));
  using p = project({
    "t.json": `\ufeff${JSON.stringify({ tests })}`,
    "bad.json": { tests: [{ test: "a" }] },
    "table.txt": "+--+",
  });
  assert.deepEqual(splitTests([..."abcd"], 2, p.path("t.json")), [["c"], ["d", "a", "b"]]);
  for (const name of ["bad.json", "table.txt", "missing"]) {
    assert.throws(() => splitTests([], 2, p.path(name)), {
      message: RegExp(name),
      hint: /parity history --format=json/,
    });
  }
});
