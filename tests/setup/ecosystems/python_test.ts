import assert from "node:assert/strict";
import { trial } from "../trial.ts";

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

Deno.test("src goes on the path where the tests import from it, unless pytest does that or it needs compiling", async () => {
  const pathOf = async (line, files = {}) =>
    (await trial("p/setup.py p/src/shop/a.py", { "p/tests/test_a.py": line, ...files })).structure.test.env?.PYTHONPATH;
  assert.equal(await pathOf("from shop.a import b"), "{project_root}/p/src");
  assert.equal(await pathOf("from src.shop.a import b"), undefined);
  assert.equal(await pathOf("import shop", { "p/pytest.ini": "[pytest]\npythonpath = src" }), undefined);
  assert.equal(await pathOf("import shop", { "p/setup.py": "setup(ext_modules=[])" }), undefined);
});

Deno.test("coverage.py is asked for unless the package requires it", async () => {
  const asks = async (text) =>
    (await trial("a.py test_a.py", { "pyproject.toml": text })).notes.some((note) => note.includes("install coverage"));
  assert.deepEqual([await asks("[tool.coverage.run]"), await asks('dev = ["pytest-cov>=4"]')], [true, false]);
});
