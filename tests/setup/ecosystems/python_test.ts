import assert from "node:assert/strict";
import { trial } from "../trial.ts";

const minimumOf = async (files) => (await trial("setup.py a.py test_a.py", files)).config.globalMinimum;

Deno.test("fail_under is read from the file that coverage.py reads, and pytest's option overrides it", async () => {
  const toml = { "pyproject.toml": "[tool.coverage.report]\nfail_under = 91.5" };
  assert.equal(await minimumOf(toml), 91.5);
  assert.equal(await minimumOf({ ...toml, "setup.cfg": "[coverage:report]\nfail_under: 70" }), 70);
  assert.equal(await minimumOf({ ...toml, ".coveragerc": "[run]\nomit = x" }), undefined);
  assert.equal(await minimumOf({ ...toml, "pytest.ini": "[pytest]\naddopts =\n  -q\n  --cov-fail-under 60" }), 60);
});

Deno.test("a threshold that counts branches is left", async () => {
  assert.equal(await minimumOf({ ".coveragerc": "[run]\nbranch = True\n[report]\nfail_under = 90" }), undefined);
  const options = '[tool.pytest.ini_options]\naddopts = ["--cov-branch", "--cov-fail-under=90"]';
  assert.match((await trial("a.py test_a.py", { "pyproject.toml": options })).thresholds[0], /counts branches too/);
});

Deno.test("requirements beside the tests make no package", async () => {
  const { owners } = await trial("setup.py shop/a.py shop/conftest.py tests/requirements.txt tests/test_a.py");
  assert.deepEqual(owners, { "shop/a.py": "tests/test_a.py" });
});

Deno.test("tests are named as python_files says", async () => {
  for (const [glob, test] of [["check_*.py", "check_a"], ["it_*_spec.py", "it_a_spec"], ["*.py", "a"]]) {
    const { owners } = await trial(`shop/a.py tests/${test}.py`, { "pytest.ini": `[pytest]\npython_files = ${glob}` });
    assert.deepEqual(owners, { "shop/a.py": `tests/${test}.py` });
  }
});

Deno.test("a tests.py is a test where python_files names it, and a source where it has a test", async () => {
  const django = await trial("manage.py shop/models.py shop/tests.py", {
    "pyproject.toml": '[tool.pytest.ini_options]\npython_files = ["tests.py", "test_*.py"]',
  });
  assert.deepEqual([django.runs, django.owners], [["pytest in ."], { "shop/models.py": "" }]);
  const { owners } = await trial("setup.py shop/tests.py tests/test_tests.py");
  assert.deepEqual(owners, { "shop/tests.py": "tests/test_tests.py" });
});

Deno.test("Python needs no manifest, unless there are other packages", async () => {
  assert.deepEqual((await trial("a.py test_a.py")).owners, { "a.py": "test_a.py" });
  assert.deepEqual((await trial("a.py test_a.py go.mod b.go b_test.go")).runs, ["go in ."]);
});
