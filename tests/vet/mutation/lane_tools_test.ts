import assert from "node:assert/strict";
import { small } from "../../runners/pytest/projects.ts";
import { fallbacks, outcomes, vetIn } from "../kit.ts";

Deno.test("a forced sandbox holds for a candidate's every run, warm ones too", async () => {
  using p = small({ "app/calc.py": "def one():\n    return 1\n" });
  const text =
    `import pytest\nfrom app import calc\n\ndef test_it():\n    with pytest.raises(OSError):\n        open("written", "w")\n    assert calc.one() == 1\n`;
  const run = await vetIn(p, {
    candidates: [{ path: "tests/test_new.py", source: "app/calc.py", text }],
    sandbox: { settings: { backend: "bubblewrap" }, permissions: {} },
    delta: false,
  });
  assert.deepEqual([run.tests[0].output, outcomes(run.tests[0]), fallbacks(run)], ["", { "return 0": "killed" }, []]);
});
