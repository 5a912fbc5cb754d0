import assert from "node:assert/strict";
import { parity } from "../cli.ts";
import { linesByTest, projectWith, SIGN } from "../runners/projects.ts";
import { small } from "../runners/pytest/projects.ts";

Deno.test("PYTHONPATH in test.env leads pytest to the sources, and under vet to their mutants", async () => {
  using p = small({
    "parity.yaml": {
      settings: { source_extension: ".py", test_prefix: "test_" },
      structure: [{ paths: { source: "lib", test: "specs" } }],
      test: { runner: "pytest", args: ["specs"], env: { PYTHONPATH: "{project_root}/lib" } },
    },
    "lib/fee.py": "def fee(total):\n    return total + 2\n",
    "specs/test_fee.py": "from fee import fee\n\ndef test_fee():\n    assert fee(3) == 5\n",
  });
  const run = await parity(p, "test", "--no-check");
  assert.equal(run.code, 0, run.stderr);
  const [{ verdict, mutants }] = (await parity(p, "vet", "--format=json")).json().tests;
  assert.deepEqual([verdict, mutants.killed > 0, mutants.survived], ["accept", true, 0]);
});

Deno.test("NODE_OPTIONS in test.env holds beside Parity's tracer", async () => {
  using p = projectWith({ runner: "node", env: { NODE_OPTIONS: "--require ./setup.cjs" } }, {
    "setup.cjs": "globalThis.input = -3;",
    "src/sign.js": SIGN,
    "test/sign.test.js": 'require("node:test")("sign", () => void require("../src/sign.js").sign(input));',
  });
  const run = await parity(p, "test", "--no-check");
  assert.equal(run.code, 0, run.stderr);
  assert.ok((await linesByTest(p))["test/sign.test.js"]["src/sign.js"].includes(3));
});
