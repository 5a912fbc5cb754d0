import { deepEqual, equal } from "node:assert/strict";
import { outlineOf } from "../../../src/syntax/outline.ts";
import { expectOpen } from "../outlining.ts";

Deno.test("Every way in which Python names a module is found, by its kind", async () => {
  const text = `import a.b as c, d
from . import e
from ..f import *
if t.TYPE_CHECKING:
  from g import H
else:
  import i
try:
  import j
except ImportError:
  pass
pytest_plugins = ["k"]
__all__ += ["l"]
def test_m():
  importlib.import_module("n"); import_module(".o", __package__); import_module(".q", package="p")
  mock.patch("r.s"); monkeypatch.setattr("t.u", 1); monkeypatch.setattr(v, "w", 1)
`;
  const { references, isOpen } = await outlineOf("a.py", text);
  deepEqual(references, {
    value: ["a.b", "d", ".", "..f", "i", "k", "n", ".o", "p.q"],
    optional: [".e", "j", ".l", "r.s", "t.u"],
    type: ["g", "g.H"],
    declared: ["tests"],
  });
  equal(isOpen, false);
});

Deno.test("A computed import opens a module", async () => {
  await expectOpen("a.py", true, [
    "import_module(f'a.{b}')",
    "import_module('.a', b)",
    "pkgutil.iter_modules(a)",
    "pytest_plugins = a()",
  ]);
});
