import assert from "node:assert/strict";
import { correctedPercent, FileBuilders, hasNoLines, mergeEntries, namesTests } from "../../src/coverage/listing.ts";

const refer = (path) => ({ kind: "file", path });

Deno.test("a line counts once, is covered by any listing, and is never below 1", () => {
  const files = new FileBuilders();
  files.of("a").add(3, false, 4);
  files.of("a").add(3, true);
  files.of("a").add(0, true);
  files.of("a").credit("", 3);
  const entries = files.entries(refer);
  assert.deepEqual(entries.map(({ coverage }) => coverage), [
    { executableCount: 2, executable: [3, 4], covered: [3, 3], byTest: new Map() },
  ]);
  assert.deepEqual([hasNoLines(entries), namesTests(entries)], [false, false]);
});

Deno.test("merged entries keep each test's lines and lose a stated percentage", () => {
  const files = new FileBuilders();
  for (const [path, test, line] of [["a", "t", 1], ["./a", "t", 2], ["/a", "u", 4]]) {
    files.of(path).add(line, true);
    files.of(path).credit(test, line);
  }
  const merged = mergeEntries(files.entries(refer).map(({ coverage }) => ({ ...coverage, statedPercent: 5 })));
  const lines = [1, 2, 4, 4];
  const byTest = new Map([["t", [1, 2]], ["u", [4, 4]]]);
  assert.deepEqual(merged, { executableCount: 3, executable: lines, covered: lines, byTest });
});

Deno.test("a stated percentage is 100 only for full coverage or nothing to cover", () => {
  const file = (executableCount, ...covered) => [{ executableCount, covered }];
  assert.equal(correctedPercent(100, file(25_000, 1, 24_999)), 99.99);
  assert.equal(correctedPercent(100, file(2, 1, 2)), 100);
  assert.equal(correctedPercent(0, file(0)), 100);
  assert.equal(correctedPercent(12.345, file(2, 1, 1)), 12.345);
  assert.equal(correctedPercent(undefined, file(0)), undefined);
});
