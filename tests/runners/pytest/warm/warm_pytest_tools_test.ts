import assert from "node:assert/strict";
import { join } from "node:path";
import { project } from "../../../project.ts";
import { fallbacks, outcomes, vetIn } from "../../../vet/kit.ts";
import { TOOLS } from "../../oracle.ts";
import { CONFIG, small } from "../projects.ts";

const SOURCE = `import functools

def base():
    return 10

BASE = base()
NAME = [int].pop().__name__

def adder(n):
    def add(m):
        return n + m
    return add

add_two = adder(2)

@functools.cache
def count(n):
    i = 0
    while i != n:
        i += 2
    return i > 0
`;
const TEST = `from app.calc import BASE, add_two, count

def test_base():
    assert BASE == 10

def test_add():
    assert add_two(3) == 5

def test_count():
    assert count(4)
`;
const EXPECTED = {
  "return 9": "killed",
  "NAME = [].pop().__name__": "invalid",
  "return n - m": "killed",
  "add_two = adder(1)": "killed",
  "i -= 2": "timedOut",
  "i += 1": "survived",
  "return i >= 0": "survived",
};
const paths = ["tests/test_calc.py"];

Deno.test("mutants are swapped into a fork, or imported anew if their code ran at import", async () => {
  using p = small({ "app/calc.py": SOURCE, [paths[0]]: TEST }, "pytest-9");
  const run = await vetIn(p, { paths, mutants: "all", delta: false });
  const found = outcomes(run.tests[0]);
  assert.deepEqual([run.tests[0].output, fallbacks(run)], ["", []]);
  assert.deepEqual(Object.fromEntries(Object.keys(EXPECTED).map((after) => [after, found[after]])), EXPECTED);
});

Deno.test("both kinds of editable install lead to the copy, and a thread started at import is kept", async () => {
  const test = `import threading, calc, other
go, done = threading.Event(), threading.Event()
threading.Thread(target=lambda: (go.wait(), done.set()), daemon=True).start()

def test_it():
    go.set()
    assert done.wait() and calc.one() + other.two() == 3
`;
  using p = project({
    "parity.yaml": CONFIG,
    "app/calc.py": "def one():\n    return 1\n",
    "app/inner/other.py": "def two():\n    return 2\n",
    "tests/test_both.py": test,
  });
  const python = join(TOOLS, "python-3.12/bin/python");
  assert.ok(new Deno.Command(python, { args: ["-m", "venv", "--without-pip", p.path(".venv")] }).outputSync().success);
  const site = "lib/python3.12/site-packages";
  p.write({
    [`.venv/${site}/app.pth`]: `${join(TOOLS, "pytest-8", site)}\n${p.path("app")}\nimport __editable___finder\n`,
    [`.venv/${site}/__editable___finder.py`]: `import sys
from importlib.util import spec_from_file_location
class Finder:
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        return spec_from_file_location(name, ${
      JSON.stringify(p.path("app/inner/other.py"))
    }) if name == "other" else None
sys.meta_path.append(Finder)
`,
  });
  const run = await vetIn(p);
  assert.deepEqual([run.tests[0].output, fallbacks(run)], ["", []]);
  assert.deepEqual(outcomes(run.tests[0]), { "return 0": "killed", "return 1": "killed" });
});
