import assert from "node:assert/strict";
import { listFiles } from "../../../src/system/files.ts";
import { project, REPOSITORY } from "../../project.ts";
import { assertLines, problemsIn } from "./kit.ts";

const SHOP = {
  "pytest.ini": "[pytest]\npythonpath = src\naddopts = --junitxml=report.xml\n",
  "src/shop/__init__.py": "",
  "src/shop/later.py": "",
  "src/shop/needy.py": "import yaml_of_nowhere\n",
  "src/shop/lazy.py": "def __getattr__(name):\n    raise AttributeError(name)\n",
  "src/shop/cart.py": `import dataclasses, enum
def tax(): pass
def connect():
    global connection
class Cart:
    def __init__(self):
        self.on_add = print
    def total(self): pass
class Proxy:
    def __getattr__(self, name): pass
class Bag:
    def __init__(self, **more):
        self.__dict__.update(more)
@dataclasses.dataclass
class Item:
    price: object
class Size(enum.Enum):
    BIG = 1
default = Cart()
setattr(default, "ex" + "tra", print)
`,
};

function shop(files, environment = "pytest-8") {
  const p = project({ ...SHOP, ...files });
  Deno.symlinkSync(`${REPOSITORY}/.tools/${environment}`, p.path(".venv"));
  return p;
}

const WRONG = `from shop.cart import Cart, taxx
import shop.crat, yaml
import shop.needy
from shop import cart as target
open("ran", "w")
def test_a():
    target.nonexistent_method()
    Cart().totl()
`;

for (const environment of ["pytest-7", "pytest-9"]) {
  Deno.test(`imports and members that do not exist are named, and nothing is run or written, on ${environment}`, async () => {
    using p = shop({ "tests/test_wrong.py": WRONG, "tests/test_[broken].py": "\ndef (" }, environment);
    const before = [p.list(), listFiles(p.root)];
    const install = `If it is a package, install it with: ${p.path(".venv/bin/python")} -m pip install`;
    assert.deepEqual(await problemsIn(p, ["tests/test_wrong.py", "tests/test_[broken].py"]), [
      [
        '1 "taxx" does not exist in shop.cart. Did you mean "tax"?',
        '2 "crat" does not exist in shop. Did you mean "cart"?',
        `2 Cannot find the module "yaml". ${install} pyyaml`,
        `3 Cannot find the module "yaml_of_nowhere", which shop.needy imports. ${install} yaml_of_nowhere`,
        '7 "nonexistent_method" does not exist in shop.cart',
        '8 "totl" does not exist in Cart. Did you mean "total"?',
      ],
      ["2 The test does not parse: invalid syntax"],
    ]);
    assert.deepEqual([p.list(), listFiles(p.root)], before);
  });
}

const SAMPLES = {
  "tests/test_members.py": `import pytest, shop, unittest
from unittest import mock
from shop import cart, lazy
from shop.cart import Bag, Cart, Item, Proxy, Size, default
shared = Cart()
def test_extends():
    extend(shared)
def test_real():
    shop.later, lazy.anything, cart.connection, Size.BIG
    Cart().on_add(), Proxy().anything(), Bag().anything(), Item(1).price()
    default.extra()
    one = Cart()
    one.m1() # !
    default.m2() # !
    Cart.m3 # !
    cart.Cart().m4() # !
    extend(one)
    one.m5()
def test_set(monkeypatch):
    cart.m6 = 1
    monkeypatch.setattr(Cart, "m7", 1, raising=False)
    with mock.patch("shop.cart.m8", create=True):
        cart.m6, Cart().m7(), cart.m8
def test_expected():
    with pytest.raises(AttributeError):
        cart.m9
    try:
        cart.m10
    except AttributeError:
        pass
    if new:
        cart.m11
    value: cart.m12 = lambda: cart.m13
def test_shadowed(cart):
    cart.m14
@pytest.mark.skipif(old, reason="")
def test_skipped():
    cart.m15
def test_left():
    if old:
        return
    cart.m16
class TestCart(unittest.TestCase):
    def test_a(self):
        self.cart = shared.m18()
        cart.m17 # !
`,
  "tests/test_optional.py": `import pytest
try:
    import absent1
except ImportError:
    pass
if TYPE_CHECKING:
    import absent2
pytest.importorskip("json")
import absent3 # !
def test_a():
    import absent4 # !
def test_b(fixture):
    import absent5
pytest.importorskip("absent6")
import absent6
`,
  "tests/test_handled.py": "try:\n    import absent\nexcept ImportError:\n    give_up()\nimport absent\n",
  "tests/test_virtual.py": 'import sys\nsys.modules["absent"] = object()\nimport absent\n',
  "one/test_a.py": "from helpers import one\nfrom helpers import two # !\nimport vendored\n",
  "two/test_b.py": "from helpers import two\nimport vendored # !\n",
  "package/test_c.py": "from . import sibling\nfrom .sibling import nothing # !\n",
};

Deno.test("only what is certain is reported, with the import paths of each test's own folder", async () => {
  using p = shop({
    ...SAMPLES,
    "one/helpers.py": "one = 1",
    "one/conftest.py": "import os, sys\nsys.path.append(os.path.dirname(__file__) + '/third')\n",
    "one/third/vendored.py": "",
    "two/helpers.py": "two = 2",
    "package/__init__.py": "",
    "package/sibling.py": "",
  });
  const problems = await problemsIn(p, Object.keys(SAMPLES));
  Object.values(SAMPLES).forEach((text, index) => assertLines(text, problems[index]));
});

Deno.test("a crash in one folder spares the others, and under a command only members are certain", async () => {
  using p = shop({
    "src/shop/crash.py": "import os\nos._exit(3)\n",
    "crashing/test_a.py": "import shop.crash\nfrom shop import nothing\n",
    "tests/test_b.py": "import absent\nfrom shop import nothing\n",
  });
  assert.deepEqual(await problemsIn(p, ["crashing/test_a.py", "tests/test_b.py"], { command: "tox" }), [
    [],
    ['2 "nothing" does not exist in shop'],
  ]);
});
