import assert from "node:assert/strict";
import { run } from "../../../src/suite/run.ts";
import { coverPitfalls } from "../../../src/suite/worker/pitfalls.ts";
import { statuses, suite } from "../suites.ts";

Deno.test("Deno.test is refused in a test file alone, and is given back", () => {
  const before = [Deno.test, close];
  for (const isTestFile of [true, false]) {
    using _ = coverPitfalls(() => isTestFile);
    for (const declare of [Deno.test, Deno.test.only]) (isTestFile ? assert.throws : assert.doesNotThrow)(declare);
  }
  assert.deepEqual([Deno.test, close], before);
});

Deno.test("a case of another framework is not silently lost, and close() costs the case that calls it", async () => {
  using p = suite({
    "source.ts": 'Deno.test("in a source", () => {});',
    "parity/a_test.ts": 'import "../source.ts";\ntest("closes", () => close());\ntest("passes", () => {});',
    "parity/deno_test.ts": 'Deno.test("lost", () => {});',
    "parity/node_test.ts": 'import { test } from "node:test";\ntest("lost", () => {});',
  });
  const { results } = await run({ config: p.config, workers: 1 });
  assert.deepEqual(statuses(results), {
    closes: "error",
    passes: "pass",
    "parity/deno_test.ts failed to load": "error",
    "parity/node_test.ts failed to load": "error",
  });
  assert.match(results.at(-1).error.message, /would never run here/);
});
