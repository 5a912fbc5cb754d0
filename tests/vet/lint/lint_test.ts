import assert from "node:assert/strict";
import { lintTest } from "../../../src/vet/lint/lint.ts";
import { assertFires } from "./kit.ts";

Deno.test("each known pattern is found with its severity, in the order of the lines", async () => {
  const text = `\uFEFFimport random, time
from datetime import datetime
def test_all():
    datetime.now()
    time.sleep(1)
    random.shuffle(x)
    d = {"a": 1, "b": 2}
    assert list(d.keys()) == ["a", "b"]
    assert list({1, 2, 3}) == [1, 2, 3]
`.replaceAll("\n", "\r\n");
  const findings = await lintTest("test_a.py", text);
  assert.deepEqual(findings.map(({ line, rule, severity }) => `${line} ${rule} ${severity}`), [
    ...["4 unfrozen-clock medium", "5 sleep medium", "6 unseeded-random high", "8 dict-order high", "9 set-order high"],
  ]);
  assert.match(findings[2].message, /^random\.shuffle\(\) gives other values on each run\. Call random\.seed/);
});

Deno.test("a clean test, a broken one and one in another language have no findings", async () => {
  assert.deepEqual(await lintTest("test_a.py", "def test_a():\n    assert sorted(f()) == [1, 2]\n"), []);
  assert.deepEqual(await lintTest("a.test.ts", "Math.random("), []);
  assert.deepEqual(await lintTest("ATest.php", "<?php sleep(1);"), []);
});

Deno.test("a comment waives its rule on its own line and the next, or in the whole file", async () => {
  await assertFires(
    "unseeded-random",
    "a.test.ts",
    `Math.random(); // parity-ignore unseeded-random

    /* parity-ignore sleep, unseeded-random: any value will do */
    f(
      Math.random(),
    );
    Math.random(); // !
    // parity-ignore sleep
    Math.random(); // !
    f("parity-ignore unseeded-random", Math.random()); // !`,
  );
  assert.deepEqual(await lintTest("test_a.py", "time.sleep(1)\n\n\n# parity-ignore-file sleep\r\n"), []);
});
