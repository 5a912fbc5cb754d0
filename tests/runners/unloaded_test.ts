import assert from "node:assert/strict";
import { untouchedApart } from "../../src/runners/unloaded.ts";

const lines = (executableCount, covered = []) => ({ executableCount, covered });

Deno.test("a test keeps what it touched, and a source that none loaded keeps its lowest count", async () => {
  const touched = {};
  const { measured, measureUnloaded } = untouchedApart({
    measured: (test, files) => touched[test] = [...files.keys()],
  });
  measured("one", new Map([["a", lines(2, [1, 1])], ["b", lines(3)]]));
  measured("two", new Map([["a", lines(2)], ["b", lines(4)]]));
  assert.deepEqual(touched, { one: ["a"], two: [] });
  assert.deepEqual(await measureUnloaded(new Set(["a"])), new Map([["b", lines(3)]]));
});
