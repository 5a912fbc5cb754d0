import assert from "node:assert/strict";
import { mergeFileLines, percentOf } from "../../src/coverage/model.ts";

Deno.test("percentages round halves up, and only full coverage is 100", () => {
  const shares = [[1, 32], [201, 20_000], [2, 3], [24_999, 25_000], [4, 4], [0, 0], [0, 9]];
  assert.deepEqual(shares.map((share) => percentOf(...share)), [3.13, 1.01, 66.67, 99.99, 100, 100, 0]);
});

Deno.test("merged listings never cover more than is executable", () => {
  const [first, second] = [[1, 2], [3, 4]].map((covered) => ({ executableCount: 2, covered }));
  assert.equal(mergeFileLines(undefined, first), first);
  assert.deepEqual(mergeFileLines(first, second), { executableCount: 4, covered: [1, 4] });
  assert.deepEqual(
    mergeFileLines({ ...first, executable: [1, 2] }, { executableCount: 2, executable: [2, 3], covered: [] }),
    {
      executableCount: 3,
      executable: [1, 3],
      covered: [1, 2],
    },
  );
});
