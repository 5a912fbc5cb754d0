import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pytestRunner } from "../../../src/runners/pytest/pytest.ts";
import { listFiles } from "../../../src/system/files.ts";
import { TOOLS } from "../oracle.ts";
import { contextOf } from "../results.ts";
import { observe } from "../sightings.ts";
import { outcomes, recorded, small, testOf } from "./projects.ts";

const caseOf = (body) => testOf(body.trim().replaceAll("\n", "\n    "));
const IMPLIED = ["__init__.py", "conftest.py", "tests/__init__.py", "tests/conftest.py"];
const ALL = ["calls", "modules", "reads"];

const QUIET = `
import importlib.metadata, pathlib, pickle, platform, shutil, socket, tempfile, traceback, warnings
from unittest import mock
warnings.warn("shown with its source line")
traceback.format_stack()
importlib.metadata.version("pytest"), platform.processor()
with mock.patch.dict(os.environ, A="1"), tempfile.TemporaryDirectory() as folder:
    pathlib.Path(folder, "inner").mkdir()
with socket.create_server(("127.0.0.1", 0)) as own:
    socket.create_connection(("localhost", own.getsockname()[1])).close()
assert type("Holder", (), {"stat": os.stat})().stat("/") and pickle.loads(pickle.dumps(os.stat)) is os.stat
assert os.stat in os.supports_fd and repr(os.stat) == "<built-in function stat>" and shutil.rmtree.avoids_symlink_attacks
open("written", "w").close()`;

const READS = `
import glob, importlib, inspect, linecache, pathlib, pkgutil, pytest, sqlite3, tempfile
linecache.updatecache(calc.__file__), inspect.getsource(calc.one)
importlib.import_module("app." + "plugin"), pkgutil.get_data("app", "logo.txt"), list(pkgutil.iter_modules(["app"]))
pytest.raises(FileNotFoundError, open, "data/absent"), pytest.raises(ImportError, __import__, "app.local")
pathlib.Path("data/a.json").read_text(), glob.glob("cases/*"), os.path.getsize("data/sized")
sqlite3.connect("file:data/my%20db?mode=ro", uri=True).close()
os.path.exists("no-1"), pathlib.Path("no-2").is_file(), os.access("no-3", os.R_OK), list(pathlib.Path().glob("no-4/x"))
os.close(os.open("b.json", os.O_RDONLY, dir_fd=os.open("data", os.O_RDONLY)))
with tempfile.TemporaryDirectory() as folder:
    os.symlink(os.path.abspath("data"), folder + "/link"), open(folder + "/link/c.json").close()
if not os.path.exists("snapshot"): open("snapshot", "w").close()
dict(os.environ), os.environ.copy(), os.getenv("BY_NAME"), "PRESENT" in os.environ, os.environb.get(b"BYTES")`;

const STARTS = `
import multiprocessing, socket, subprocess
subprocess.run(["true", "secret"]), os.system("true")
child = multiprocessing.get_context("spawn").Process(target=int); child.start(); child.join()
os.waitpid(os.fork() or os._exit(0), 0)
socket.create_connection(("127.0.0.1", int(open("port").read()))).close()`;

const CALLS = `def hollow():
    "Nothing to execute."

def guarded(early):
    if early:  # pragma: no cover
        return 1
    return 2

def idle():
    return 3
`;

const METHODS = [
  ["a late fork", "pytest-9", {}],
  ["a late fork before Python 3.12", "pytest-python-3.11", {}],
  ["an early fork", "pytest-8", { ".coveragerc": "[run]\nconcurrency = multiprocessing" }],
  ["a new process", "pytest-7", {}],
];
for (const [method, environment, files] of METHODS) {
  Deno.test(`with ${method}, a test's inputs are seen, and none of pytest's own`, async () => {
    using server = Deno.listen({ hostname: "127.0.0.1", port: 0 });
    using p = small({
      ...files,
      ...Object.fromEntries(["a.json", "b.json", "c.json", "my db", "sized"].map((name) => [`data/${name}`, ""])),
      "conftest.py": "import os\nopen('settings.ini').close()\nassert os.environ['PARITY_WORKER_ID'] == '1'\n",
      "settings.ini": "",
      "port": String(server.addr.port),
      "cases/one": "",
      "app/plugin.py": "",
      "app/logo.txt": "",
      "app/calls.py": CALLS,
      "tests/test_a.py": caseOf(QUIET),
      "tests/test_b.py": caseOf(READS),
      "tests/test_c.py": caseOf(`${STARTS}\nfrom app import calls; calls.hollow(), calls.guarded(True)`),
      "tests/test_d.py": testOf("open('data/a.json').close(); assert False"),
    }, environment);
    const run = await observe(p, { keepGoing: true });
    assert.deepEqual(Object.values(outcomes(run)), ["pass", "pass", "pass", "fail"], run.failures);
    const [quiet, reads, starts, failed] = [..."abcd"].map((name) => run.seen[`tests/test_${name}.py`]);
    for (const name of [".coveragerc", "pyproject.toml", "pytest.ini"]) assert.ok(run.shared.files.includes(name));

    assert.deepEqual(quiet.modules, ["app/__init__.py", "app/calc.py", "conftest.py", "tests/test_a.py"]);
    assert.deepEqual([quiet.traces, quiet.files, quiet.directories], [ALL, ["settings.ini"], []]);
    assert.deepEqual([quiet.processes, quiet.connections, quiet.copiesEnvironment], [[], [], false]);
    assert.deepEqual(failed.files, ["data/a.json", "settings.ini"]);
    assert.deepEqual([failed.probes, failed.variables], [IMPLIED, ["PARITY_WORKER_ID"]]);

    assert.ok(reads.modules.includes("app/plugin.py"));
    const data = ["a.json", "absent", "b.json", "c.json", "my db", "sized"].map((name) => `data/${name}`);
    assert.deepEqual(reads.files, ["app/calc.py", "app/logo.txt", "data", ...data, "settings.ini", "snapshot"]);
    assert.deepEqual(reads.directories.filter((name) => name.length > 4 || name === "app").slice(0, 2), [
      "app",
      "cases",
    ]);
    for (const name of ["no-1", "no-2", "no-3", "app/local.py"]) assert.ok(reads.probes.includes(name), name);
    assert.ok([...reads.probes, ...reads.directories].some((name) => name.startsWith("no-4") || name === "."));
    for (const name of ["BY_NAME", "BYTES", "PRESENT"]) assert.ok(reads.variables.includes(name), name);
    assert.deepEqual([reads.copiesEnvironment, reads.variables.includes("PATH"), reads.traces], [true, false, ALL]);

    assert.deepEqual([starts.processes, starts.connections], [["fork", "python", "sh", "true"], ["localhost"]]);
    const hasMonitoring = ["pytest-8", "pytest-9"].includes(environment);
    const enters = (first, last) => starts.entered["app/calls.py"].some((line) => line >= first && line <= last);
    assert.deepEqual([enters(1, 2), enters(4, 7), enters(9, 10)], [hasMonitoring, true, false]);
  });
}

Deno.test("C code costs the claim to reads, or has the files that the code names counted as read", async () => {
  const folder = join(TOOLS, "python-3.12/lib/python3.12/lib-dynload");
  const extension = listFiles(folder).find((name) => name.startsWith("xxlimited."));
  using p = small({
    "data/deep/prices.csv": "",
    "data/other.csv": "",
    "data/own.pem": "",
    // Stand-ins, known by their names and by their place.
    "site-packages/pandas.py": "import subprocess\nsubprocess.run(['uname', '-m'])\n",
    "site-packages/psycopg2.py": "",
    "pytest.ini": "[pytest]\npythonpath = site-packages\naddopts = --doctest-modules app tests",
    "tests/test_a.py": testOf("import xxlimited; name = f'{os.sep}/prices.csv'"),
    "tests/test_b.py": testOf("import pandas, psycopg2; names = 'data/other.csv', 'own.pem'"),
  });
  cpSync(join(folder, extension), p.path(extension));
  const { seen, failures } = await observe(p);
  const [native, known] = [seen["tests/test_a.py"], seen["tests/test_b.py"]];
  assert.deepEqual([native.files, native.traces], [["data/deep/prices.csv", extension], ALL], failures);
  assert.deepEqual([known.files, known.traces], [["data/own.pem"], ["calls", "modules"]]);
  assert.deepEqual([known.processes, known.connections], [[], ["psycopg2"]]);
  assert.deepEqual(seen["app/calc.py::doctest"].files, ["app/calc.py"]);
});

Deno.test("calls that the tracer misses are seen all the same, or else not vouched for", async () => {
  const files = {
    "pytest.ini": "[pytest]\naddopts = --cov=app",
    "tests/test_a.py": testOf("kept = sys.gettrace(); sys.settrace(None); calc.one(); sys.settrace(kept)"),
    "tests/test_b.py": testOf("import threading; t = threading.Thread(target=calc.two); t.start(); t.join()"),
  };
  using old = small({ ...files, "pytest.ini": "" }, "pytest-python-3.11");
  const before = (await observe(old)).seen;
  assert.deepEqual(Object.values(before).map(({ traces }) => traces.includes("calls")), [false, true]);
  assert.deepEqual(Object.values(before).map(({ unmeasured }) => unmeasured.includes("app/calc.py")), [true, false]);
  using recent = small({ ...files, ".coveragerc": "[run]\ncore = ctrace" }, "pytest-9");
  const { traces, entered } = (await observe(recent)).seen["tests/test_a.py"];
  assert.deepEqual([traces, entered["app/calc.py"], recorded(recent)["tests/test_a.py"]["app/calc.py"]], [ALL, [1], [
    1,
    4,
  ]]);
});

Deno.test("files that run at once have different worker ids, and those that passed are observed at a stop", async () => {
  const meeting = (own, other) =>
    caseOf(
      `import conftest; open("${own}", "w").write(conftest.ID)\nwhile not os.path.exists("${other}"): time.sleep(.01)`,
    );
  using p = small({
    "conftest.py": "import os\nID = os.environ['PARITY_WORKER_ID']\n",
    "tests/test_a.py": meeting("a", "b"),
    "tests/test_b.py": meeting("b", "a"),
    "tests/test_c.py": testOf("assert False"),
  });
  const run = await observe(p, { workers: 2 });
  assert.deepEqual([p.read("a"), p.read("b")].sort(), ["1", "2"]);
  assert.deepEqual(Object.keys(outcomes(run)).filter((test) => !run.seen[test]), []);
});

for (const environment of ["pytest-8", "pytest-7"]) {
  Deno.test(`with ${environment}, unloaded sources are measured although no test has run`, async () => {
    using p = small({ ".coveragerc": "[run]\nsource_pkgs = app", "app/new.py": "\nx = 1\n" }, environment);
    const stop = new AbortController();
    const context = contextOf(p, { sources: ["app/calc.py"] });
    const settings = { args: [], timeoutSeconds: 60 };
    const runner = await pytestRunner.open({ ...context, settings, signal: stop.signal, notice() {}, observed() {} });
    const measured = await runner.measureUnloaded(new Set());
    stop.abort();
    await runner.close();
    assert.deepEqual(measured.get("app/new.py"), { executableCount: 1, executable: [2, 2], covered: [] });
  });
}
