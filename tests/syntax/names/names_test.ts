import assert from "node:assert/strict";
import { probe } from "./kit.ts";

Deno.test("a variable that is set once stands for its value, and any other for itself", async () => {
  const { values, fullNames } = await probe(
    "a.ts",
    "const a = [1], b = a as any; let c = 1; c = 2; d = e.f; probe(b, c, d, require('m').g(), a!)",
  );
  assert.deepEqual(values, ["[1]", "c", "e.f", "require('m').g()", "[1]"]);
  assert.deepEqual(fullNames, ["?", "?", "e.f", "m.g()", "?"]);
});

Deno.test("a circle of aliases comes to an end, and a module may be imported twice", async () => {
  const { fullNames } = await probe("a.py", "import os\nimport os\na = b\nb = a\nprobe(a, os.sep)");
  assert.deepEqual(fullNames, ["?", "os.sep"]);
});
