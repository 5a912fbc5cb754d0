import assert from "node:assert/strict";
import { record } from "../oracle.ts";
import { CONFIG, small } from "./projects.ts";

Deno.test("a missing coverage.py is an error that gives the command, whatever a folder is called", async () => {
  using p = small({ "uv.lock": "", "coverage/index.html": "" }, "pytest-no-coverage");
  await assert.rejects(record(p), { message: /^Cannot import coverage with/, hint: "Run: uv add --dev coverage" });
});

Deno.test("an environment whose Python is gone is an error", async () => {
  using p = small();
  Deno.removeSync(p.path(".venv"));
  p.write({ ".venv/bin/python": "#!/bin/sh\nexec ./removed-python\n" });
  Deno.chmodSync(p.path(".venv/bin/python"), 0o755);
  await assert.rejects(record(p), /Cannot find Python/);
});

Deno.test("a broken conftest.py, option or coverage config stops the run with the tool's own words", async () => {
  for (
    const [files, hint] of [
      [{ "tests/deep/conftest.py": "import missing_module" }, /No module named 'missing_module'/],
      [{ "parity.yaml": `${CONFIG}  args: [--no-such-option]` }, /unrecognized arguments: --no-such-option/],
      [{ ".coveragerc": "[run]\nbranch = perhaps" }, /coverage\.py: .*perhaps/],
    ]
  ) {
    using p = small(files);
    await assert.rejects(record(p), { message: /^pytest cannot list its tests/, hint });
  }
});

Deno.test("a coverage threshold that is bypassed is named", async () => {
  using p = small({ ".coveragerc": "[report]\nfail_under = 100" });
  const { passed, notices } = await record(p, { paths: ["tests/test_a.py"] });
  assert.ok(passed);
  assert.match(notices.join("\n"), /^Parity does not apply coverage.py's fail_under of 100\..*$/);
});
