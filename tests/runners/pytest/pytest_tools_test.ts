import assert from "node:assert/strict";
import { project } from "../../project.ts";
import { assertSameAsProcessPerFile, assertSameTotalsAsOrdinaryRun, record } from "../oracle.ts";
import { CONFIG, outcomes, recorded, shop, small, SMALL_LINES, testOf } from "./projects.ts";

for (const environment of ["pytest-9", "pytest-8", "pytest-python-3.11"]) {
  Deno.test(`with ${environment}, each file has the lines of a process of its own`, async () => {
    using p = shop(environment);
    const run = await assertSameAsProcessPerFile(p, { workers: 2 });
    await assertSameTotalsAsOrdinaryRun(p);
    assert.deepEqual(outcomes(run), {
      "checks/test_no_source.py": "pass",
      "tests/admin/test_cart.py": "pass",
      "tests/test_cart.py": "pass",
      "tests/test_lottery.py": "pass",
      "tests/test_mocked rate.py": "pass",
      "tests/test_optional.py": "skip",
    });
    assert.deepEqual(run.results[2].cases.map(({ name, outcome }) => `${name} ${outcome}`), [
      "test_adds_tax pass",
      "test_is_empty_in_a_thread[de] pass",
      "test_is_empty_in_a_thread[fr] pass",
      "test_later skip",
    ]);
    if (environment.endsWith("3.11")) assert.match(run.notices.join("\n"), /^Python 3\.11\S* has no sys.monitoring.*$/);
    else assert.deepEqual(run.notices, []);
  });
}

Deno.test("workers and a warm cache change no byte, and an edit of a source or an exclusion is seen", async () => {
  using p = small();
  const bytes = () =>
    ["index.json", ...p.list("set/reports").map((name) => `reports/${name}`)]
      .map((name) => p.read(`set/${name}`));
  await record(p, { workers: 1, output: "set" });
  const first = bytes();
  await record(p, { workers: 3, output: "set" });
  assert.deepEqual(bytes(), first);
  assert.deepEqual(p.list(), [".parity", ".venv", "app", "parity.yaml", "set", "tests"]);

  p.write({ "app/calc.py": `\n\n${p.read("app/calc.py")}` });
  await record(p);
  assert.deepEqual(recorded(p)["tests/test_a.py"], { "app/calc.py": [3, 4, 6] });
  p.write({ ".coveragerc": "[report]\nexclude_also = def two" });
  await record(p);
  assert.deepEqual(recorded(p)["tests/test_a.py"], { "app/calc.py": [3, 4] });
});

Deno.test("addopts with --cov, xdist, --lf and reports neither skips a test nor leaves a file", async () => {
  using p = small({
    "pytest.ini": "[pytest]\naddopts = --cov=app --cov-config=cov.ini --cov-report=html --cov-fail-under=99 -n 2 " +
      "--lf --lfnf=none --sw --junitxml=junit.xml",
    "cov.ini": "[run]\nomit = app/omitted.py",
    "app/omitted.py": "x = 1",
    "tests/test_b.py": testOf("import app.omitted; assert calc.two() and 'PYTEST_XDIST_WORKER' not in os.environ"),
    ".pytest_cache/v/cache/lastfailed": { "tests/test_a.py::test_it": true },
  }, "pytest-9");
  const before = p.list();
  const { notices } = await record(p);
  assert.deepEqual(recorded(p), SMALL_LINES);
  assert.deepEqual(p.list().filter((name) => name !== ".parity"), before);
  assert.deepEqual(notices, ["Parity does not apply coverage.py's fail_under of 99. Set min_coverage_global."]);
});

Deno.test("with --cov in addopts, measuring starts, pauses and stops where pytest-cov's does", async () => {
  using p = small({
    "pytest.ini": "[pytest]\naddopts = --cov=app -p app.plugin",
    ".coveragerc": "[run]\ncore = ctrace",
    "app/plugin.py": "def pytest_configure():\n    pass\n\ndef pytest_unconfigure():\n    pass\n",
    "tests/test_a.py": "import pytest\nfrom app import calc\n\n@pytest.mark.no_cover\ndef test_paused():\n" +
      "    assert calc.one() < calc.two()\n\ndef test_measured():\n    assert calc.one()\n",
  }, "pytest-9");
  const { recorded: exact, notices } = await assertSameAsProcessPerFile(p);
  assert.deepEqual(exact["tests/test_a.py"], { "app/calc.py": [1, 2, 4], "app/plugin.py": [2] });
  assert.match(notices.join("\n"), /^The coverage core is set to ctrace.*$/);
  p.write({ ".coveragerc": "" });
  await record(p);
  assert.deepEqual(recorded(p), exact);
});

Deno.test("subprocesses are measured where pytest-cov 6 would measure them", async () => {
  using p = small({
    "pytest.ini": "[pytest]\naddopts = --cov=app",
    "tests/test_b.py": testOf(`assert os.system("python -c 'import app.calc; app.calc.two()'") == 0`),
  }, "pytest-cov-6");
  assert.deepEqual((await assertSameAsProcessPerFile(p)).recorded, SMALL_LINES);
});

Deno.test("a module's doctests are a test, and the module stays a source", async () => {
  using p = small({
    "pytest.ini": "[pytest]\naddopts = --doctest-modules",
    "app/link.py": 'def test_link(host):\n    """\n    >>> test_link(1)\n    1\n    """\n    return host\n',
    "test_guide.txt": ">>> from app import calc\n>>> calc.two()\n2\n",
  });
  assert.deepEqual(outcomes(await record(p)), {
    "app/__init__.py::doctest": "skip",
    "app/calc.py::doctest": "skip",
    "app/link.py::doctest": "pass",
    "test_guide.txt": "pass",
    "tests/test_a.py": "pass",
    "tests/test_b.py": "pass",
  });
  assert.deepEqual(recorded(p)["app/link.py::doctest"], { "app/link.py": [1, 6] });
  await assertSameTotalsAsOrdinaryRun(p);
});

Deno.test("a file whose name pytest refuses as an argument runs, and alone", async () => {
  const files = {
    "tests/[id]/test_[a] *.py": testOf("assert calc.one()"),
    "-x/test_c.py": testOf("assert calc.two()"),
  };
  using p = small(files, "pytest-9");
  await record(p);
  assert.deepEqual(recorded(p), {
    ...SMALL_LINES,
    "tests/[id]/test_[a] *.py": SMALL_LINES["tests/test_a.py"],
    "-x/test_c.py": SMALL_LINES["tests/test_b.py"],
  });
});

Deno.test("paths and cases in test.args choose the tests, and each file still runs alone", async () => {
  using p = small({
    "parity.yaml": `${CONFIG}  args: ["tests/test_a.py::test_it", tests/test_b.py]`,
    "tests/test_a.py": `${testOf("assert calc.one()")}\ndef test_other():\n    assert False\n`,
    "tests/test_c.py": testOf("assert False"),
  });
  await record(p);
  assert.deepEqual(recorded(p), SMALL_LINES);
});

Deno.test("lines of an installed copy count for the source that [paths] maps it to", async () => {
  using copy = project({ "site/app/__init__.py": "", "site/app/calc.py": "def one():\n    return 1\n" });
  using p = small({
    "pytest.ini": `[pytest]\npythonpath = ${copy.path("site")}`,
    ".coveragerc": "[run]\nsource_pkgs = app\n[paths]\nsource =\n  app\n  */site/app",
    "tests/test_b.py": testOf("assert 'site' in calc.__file__"),
  });
  const run = await assertSameAsProcessPerFile(p);
  assert.deepEqual(run.recorded["tests/test_a.py"], { "app/calc.py": [1, 2] });
});

Deno.test("a sub-package runs in its own folder, and a subset imports no other test", async () => {
  using p = small({
    "parity.yaml": CONFIG.replace("source: app, test: tests", "source: web/lib, test: web/tests") + "  cwd: web",
    "web/lib/page.py": "TITLE = 1\n",
    "web/tests/test_page.py": "from lib import page\n\ndef test_it():\n    assert page.TITLE\n",
    "web/tests/test_other.py": "open('imported', 'w').close()\n",
  });
  await record(p, { paths: ["web/tests/test_page.py"] });
  assert.deepEqual(recorded(p)["web/tests/test_page.py"], { "web/lib/page.py": [1] });
  assert.deepEqual(p.list("web"), ["lib", "tests"]);
});

Deno.test("a test outside the project is refused", async () => {
  using other = project({ "test_far.py": "" });
  using p = small({ "parity.yaml": `${CONFIG}  args: [${other.root}]` });
  await assert.rejects(record(p), /test_far\.py, which is outside the project/);
});

Deno.test("a case that is named beside its folder does not hide the file's other cases", async () => {
  using p = small({
    "parity.yaml": `${CONFIG}  args: ["tests/test_a.py::test_it", tests]`,
    "tests/test_a.py": `${testOf("assert calc.one()")}\ndef test_other():\n    assert False\n`,
  }, "pytest-9");
  assert.deepEqual(outcomes(await record(p)), { "tests/test_a.py": "fail" });
});

for (const environment of ["pytest-9", "pytest-7"]) {
  Deno.test(`with ${environment}, a test can start processes that import __main__ anew`, async () => {
    const pool = (method) =>
      "import concurrent.futures as f, multiprocessing as m; " +
      `assert f.ProcessPoolExecutor(1, m.get_context("${method}")).submit(calc.one).result() == 1`;
    using p = small(
      { "tests/test_a.py": testOf(pool("spawn")), "tests/test_b.py": testOf(pool("forkserver")) },
      environment,
    );
    assert.deepEqual(Object.values(outcomes(await record(p))), ["pass", "pass"]);
  });

  Deno.test(`with ${environment}, an option from one folder's conftest.py is valid for other folders`, async () => {
    using p = small({
      "pytest.ini": "[pytest]\naddopts = --slow",
      "tests/conftest.py": "def pytest_addoption(parser):\n    parser.addoption('--slow', action='store_true')\n",
      "checks/test_c.py": "def test_it(pytestconfig):\n    assert pytestconfig.option.slow\n",
    }, environment);
    assert.deepEqual(Object.values(outcomes(await record(p))), ["pass", "pass", "pass"]);
  });
}

Deno.test("a mock that a test leaves in place costs neither its lines nor its outcome", async () => {
  const leaving = (name, target) =>
    testOf(`calc.${name}(); from unittest import mock; mock.patch("${target}").start()`);
  using p = small({
    "tests/test_a.py": leaving("one", "builtins.open"),
    "tests/test_b.py": leaving("two", "os.getpid"),
  });
  await record(p);
  assert.deepEqual(recorded(p), SMALL_LINES);
});
