import assert from "node:assert/strict";
import { lintTest } from "../../../../src/vet/lint/lint.ts";
import { assertFires } from "../kit.ts";

Deno.test("Python's draws are found under any alias, unless their own generator has a seed", async () => {
  await assertFires(
    "unseeded-random",
    "test_a.py",
    `import random as r, numpy as np
from random import shuffle, Random
def test_unseeded():
    r.seed()
    shuffle(x) # !
    np.random.rand(3) # !
    np.random.default_rng().integers(3) # !
    rng = Random()
    rng.choice(x) # !
def test_seeded():
    r.seed(1)
    shuffle(x)
    np.random.rand(3) # !
    np.random.seed(1)
    np.random.rand(3)
def test_own(shuffle):
    shuffle(x)
    Random(1).choice(x)
    rng = Random()
    rng.seed(1)
    rng.choice(x)
def test_helper():
    set_seed(1)
    r.randint(1, 6)`,
  );
});

Deno.test("NumPy's sample data is medium, while an order or a draw of Python's own stays high", async () => {
  const text = `import random, numpy as np
x = np.random.rand(3)
np.random.shuffle(x)
np.random.default_rng().permutation(np.random.rand(3))
n = random.randint(1, 9)`;
  const findings = await lintTest("test_a.py", text);
  assert.deepEqual(findings.map(({ severity }) => severity), ["medium", "high", "high", "high"]);
});

Deno.test("JavaScript's draws are found, unless they are seeded or their value cannot matter", async () => {
  await assertFires(
    "unseeded-random",
    "a.test.ts",
    `import { shuffle } from "lodash"; import seedrandom from "seedrandom";
    const { random } = Math;
    it("a", () => x.sort(() => Math.random() - 0.5)); // !
    it("b", () => random()); // !
    it("c", () => shuffle(x)); // !
    it("d", () => { seedrandom("a", { global: true }); Math.random(); });
    it("e", (Math) => Math.random());
    it("f", () => Math.random() ? a : undefined);`,
  );
});
