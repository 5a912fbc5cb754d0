import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { assertSameAsProcessPerFile, assertSameTotalsAsOrdinaryRun, record } from "../oracle.ts";
import { outcomes, recorded, small, SMALL_LINES, testOf } from "./projects.ts";

const MARKS = testOf("open('ran', 'w').close()");

Deno.test("a failure shows pytest's own output, and nothing starts after it", async () => {
  using p = small({ "tests/test_a.py": testOf("print('said'); assert calc.one() == 7"), "tests/test_b.py": MARKS });
  const run = await record(p);
  assert.deepEqual(outcomes(run), { "tests/test_a.py": "fail" });
  assert.match(run.results[0].output, /assert 1 == 7[^]*Captured stdout[^]*said/);
  assert.ok(!p.list().includes("ran"));
});

Deno.test("with keep-going, each kind of failure is its own file's, with its own output", async () => {
  using p = small({
    "tests/test_a.py": "import missing_module\n",
    "tests/test_c.py": testOf("os._exit(0)"),
    "tests/test_d.py": testOf("os.kill(os.getpid(), 9)"),
    "tests/test_e.py": testOf("import pytest; pytest.xfail()"),
    "tests/test_f.py": testOf("print('only in f'); assert False"),
    "tests/late/conftest.py": "def pytest_sessionfinish(session):\n" +
      "    if not session.config.option.collectonly:\n        raise RuntimeError('teardown broke')\n",
    "tests/late/test_g.py": testOf("pass"),
  });
  const run = await record(p, { keepGoing: true, workers: 2 });
  const [g, a, b, c, d, e, f] = run.results;
  assert.deepEqual([a, b, c, d, e, f, g].map(({ outcome }) => outcome).join(), "fail,pass,error,error,pass,fail,error");
  assert.match(a.output, /No module named 'missing_module'/);
  assert.match(c.output, /code 0 before pytest had finished/);
  assert.match(d.output, /code 137/);
  assert.match(g.output, /teardown broke/);
  assert.deepEqual(run.results.filter(({ output }) => output.includes("only in f")), [f]);
});

Deno.test("a hang at import time is that file's timeout, and the rest run in a new process", async () => {
  using p = small({ "tests/test_a.py": "import time\ntime.sleep(600)\n" });
  const run = await record(p, { keepGoing: true, timeout: 10 });
  assert.deepEqual(outcomes(run), { "tests/test_a.py": "error", "tests/test_b.py": "pass" });
  assert.equal(run.results[0].timedOutAfter, 10);
});

Deno.test("two workers run two files at once, each with its own captured output", async () => {
  const meeting = (own, other) =>
    "import os, time\nfrom app import calc\n\ndef test_it():\n" +
    `    print("from ${own}"); open("${own}", "w").close()\n` +
    `    while not os.path.exists("${other}"): time.sleep(0.01)\n    assert False\n`;
  using p = small({ "tests/test_a.py": meeting("a", "b"), "tests/test_b.py": meeting("b", "a") });
  const { results } = await record(p, { workers: 2, keepGoing: true });
  assert.deepEqual(results.map(({ output }) => output.match(/^from \w$/gm)), [["from a"], ["from b"]]);
});

Deno.test("conftest.py is imported once for all files, and its session hooks run for each", async () => {
  const conftest = "import os\nfrom app import calc\nIMPORTER = os.getppid()\n" +
    "def pytest_configure():\n    os.mkdir('held')\ndef pytest_unconfigure():\n    os.rmdir('held')\n";
  const check = testOf("import conftest; assert os.path.isdir('held') and conftest.IMPORTER != os.getppid()");
  using p = small({ "conftest.py": conftest, "tests/test_a.py": check, "tests/test_b.py": check });
  const run = await record(p);
  assert.deepEqual([run.passed, run.notices], [true, []]);
});

// Each check holds for a file only if the conftest.py was imported for that file alone.
const UNSHARED = [
  [
    "starts a thread",
    "import threading, time\nx = threading.Thread(target=time.sleep, args=[600], daemon=True)\nx.start()",
    "x.is_alive()",
  ],
  ["leaves a file, socket or database open", "x = open(__file__, 'rb', 0)", "x.read()"],
  ["writes a file or makes a folder", "import tempfile\nx = tempfile.mkdtemp(dir='.')", "not os.mkdir(x + '/own')"],
  ["removes or renames a file", "import shutil\nshutil.rmtree('x', ignore_errors=True)\nx = 'x'", "not os.mkdir(x)"],
  ["starts a process", "import os\nos.system('rm -rf x')\nx = 'x'", "not os.mkdir(x)"],
  ["calls os.getpid", "import os\nx = os.getpid()", "x == os.getpid()"],
  ["sets a timer", "import signal\nsignal.alarm(600)\nx = signal.alarm", "x(0) > 0"],
  ["makes a multiprocessing lock", "import multiprocessing\nx = multiprocessing.Semaphore()", "x.acquire(False)"],
];
for (const [reason, conftest, check] of UNSHARED) {
  Deno.test(`a conftest.py that ${reason} is imported for each file, with one notice`, async () => {
    const testCalling = (name) => testOf(`from conftest import x; assert calc.${name}() and ${check}`);
    using p = small({
      "conftest.py": conftest,
      "tests/test_a.py": testCalling("one"),
      "tests/test_b.py": testCalling("two"),
    });
    const { passed, results, notices } = await record(p);
    assert.ok(passed, results.at(-1).output);
    assert.deepEqual(recorded(p), SMALL_LINES);
    assert.equal(notices.length, 1);
    assert.ok(notices[0].includes(`tests/test_a.py ${reason}`), notices[0]);
  });
}

Deno.test("coverage.py's own report is used where its config follows other processes", async () => {
  using p = small({
    ".coveragerc": "[run]\nsource = app\nconcurrency = multiprocessing",
    "app/unloaded.py": "x = 1\n",
    "tests/test_b.py": testOf("import multiprocessing as m; p = m.Process(target=calc.two); p.start(); p.join()"),
  });
  const run = await assertSameAsProcessPerFile(p);
  await assertSameTotalsAsOrdinaryRun(p);
  assert.deepEqual(run.recorded, SMALL_LINES);
  assert.match(run.notices.join("\n"), /^The coverage config has concurrency = multiprocessing.*$/);
});

Deno.test("a coverage plugin's settings hold", async () => {
  using p = small({
    ".coveragerc": "[run]\nplugins = excluder",
    "excluder.py": "import coverage\nclass Plugin(coverage.CoveragePlugin):\n    def configure(self, config):\n" +
      "        config.set_option('report:exclude_lines', ['return 2'])\n" +
      "def coverage_init(registry, options):\n    registry.add_configurer(Plugin())\n",
  }, "pytest-9");
  const run = await assertSameAsProcessPerFile(p);
  assert.deepEqual(run.recorded["tests/test_b.py"], { "app/calc.py": [1, 4] });
  assert.match(run.notices.join("\n"), /^The coverage config has plugins = excluder.*$/);
});

Deno.test("with an unknown pytest, each file gets a new process, and a failure is still shown", async () => {
  using p = small({ "tests/test_c.py": testOf("assert calc.one() == 7") }, "pytest-7");
  const run = await record(p, { keepGoing: true, workers: 2 });
  assert.deepEqual(Object.values(outcomes(run)), ["pass", "pass", "fail"]);
  assert.match(run.results[2].output, /assert 1 == 7/);
  assert.match(run.notices.join("\n"), /^Parity does not know pytest 7\.4\.4, so each test file runs in a new.*$/);
  Deno.removeSync(p.path("tests/test_c.py"));
  assert.deepEqual((await assertSameAsProcessPerFile(p)).recorded, SMALL_LINES);
});

Deno.test("a Python without fork gives each file a new process", async () => {
  using p = small();
  // No such Python runs here, so a start-up module takes the function away.
  const python = Deno.realPathSync(p.path(".venv")) + "/bin/python";
  Deno.removeSync(p.path(".venv"));
  p.write({
    ".venv/sitecustomize.py": "import os\ndel os.fork\n",
    ".venv/bin/python": `#!/bin/sh\nPYTHONPATH="$VIRTUAL_ENV" exec "${python}" "$@"\n`,
  });
  Deno.chmodSync(p.path(".venv/bin/python"), 0o755);
  assert.match((await record(p)).notices.join("\n"), /^This Python cannot fork.*$/);
  assert.deepEqual(recorded(p), SMALL_LINES);
});

Deno.test("a source that coverage.py cannot parse is named, unless its config ignores errors", async () => {
  using p = small({ "app/broken.py": "def (:\n" });
  await assert.rejects(record(p), /Cannot measure a source: .*broken\.py/);
  p.write({ ".coveragerc": "[report]\nignore_errors = true" });
  assert.ok((await record(p)).passed);
});

Deno.test("a template that was compiled to Python under its own name is no source", async () => {
  using p = small({
    "app/page": "{% block %}",
    "tests/test_a.py": testOf("calc.one(); exec(compile('x = 1', os.path.abspath('app/page'), 'exec'), {})"),
  });
  await record(p);
  assert.deepEqual(recorded(p), SMALL_LINES);
});

Deno.test("files that share a session's start share neither its cache nor its temporary folder", async () => {
  const test = "def test_it(cache, tmp_path_factory):\n    import app.calc\n    assert not cache.get('seen', False)\n" +
    "    cache.set('seen', True)\n    tmp_path_factory.mktemp('own', numbered=False)\n";
  using p = small({ "tests/test_a.py": test, "tests/test_b.py": test }, "pytest-9");
  assert.deepEqual(Object.values(outcomes(await record(p))), ["pass", "pass"]);
});

Deno.test("a project that pytest itself imports is measured from the start of a new process", async () => {
  using p = small();
  const installed = Deno.realPathSync(p.path(".venv/lib/python3.12/site-packages/iniconfig"));
  cpSync(installed, p.path("iniconfig"), { recursive: true });
  p.write({ ".coveragerc": "[run]\nsource = iniconfig" });
  const run = await assertSameAsProcessPerFile(p);
  assert.match(run.notices.join("\n"), /^pytest itself imports the project's module iniconfig.*$/);
});
