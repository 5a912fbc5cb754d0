import assert from "node:assert/strict";
import { record } from "../oracle.ts";
import { CONFIG, outcomes, small } from "./projects.ts";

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
    await assert.rejects(record(p), { message: /^Cannot list the tests of pytest/, hint });
  }
});

Deno.test("a coverage threshold that is bypassed is named", async () => {
  using p = small({ ".coveragerc": "[report]\nfail_under = 100" });
  const { passed, notices } = await record(p, { paths: ["tests/test_a.py"] });
  assert.ok(passed);
  assert.match(notices.join("\n"), /^Parity does not apply coverage.py's fail_under of 100\..*$/);
});

Deno.test("Parity's own hooks are no tests, even where pytest walks hidden folders", async () => {
  using p = small({ "pytest.ini": "[pytest]\naddopts = --doctest-modules\nnorecursedirs = .venv" });
  assert.deepEqual(Object.keys(outcomes(await record(p, { keepGoing: true }))), [
    "app/__init__.py::doctest",
    "app/calc.py::doctest",
    "tests/test_a.py",
    "tests/test_b.py",
  ]);
});

Deno.test("a folder that its conftest.py skips is named, with the reason", async () => {
  using p = small({
    "tests/gpu/conftest.py": "import pytest\npytest.importorskip('missing_module')\n",
    "tests/gpu/test_c.py": "def test_it():\n    assert False\n",
  });
  const { passed, notices } = await record(p);
  assert.ok(passed);
  assert.match(notices.join("\n"), /^pytest skips tests\/gpu: could not import 'missing_module'.*$/);
});
