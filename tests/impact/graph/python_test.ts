import { deepEqual, ok } from "node:assert/strict";
import { edgesOf, empty } from "./graphs.ts";

const SHOP = empty(
  "src/shop/__init__.py src/shop/cart.py src/shop/tax/__init__.py src/shop/tax/vat.py src/shop/kinds.py",
);

Deno.test("An import runs each package on its way, and a member may be a submodule", async () => {
  const test = "import os, pytest\nfrom shop.tax import vat, RATE\nif TYPE_CHECKING:\n  import shop.kinds";
  deepEqual(await edgesOf("tests/test_a.py", { ...SHOP, "tests/test_a.py": test }), {
    values: "src/shop/__init__.py src/shop/tax/__init__.py src/shop/tax/vat.py",
    types: "src/shop/kinds.py",
  });
});

Deno.test("A module depends on the packages around it, and on its relative imports", async () => {
  deepEqual(await edgesOf("src/shop/tax/vat.py", { ...SHOP, "src/shop/tax/vat.py": "from ..cart import Cart" }), {
    values: "src/shop/__init__.py src/shop/cart.py src/shop/tax/__init__.py",
  });
});

Deno.test("Only a test depends on each conftest.py above it", async () => {
  const files = {
    ...empty("conftest.py t/conftest.py t/u/conftest.py t/test_a.py t/helper.py"),
    "t/check.py": "def test_b(): pass",
  };
  for (const test of ["t/test_a.py", "t/check.py"]) {
    deepEqual(await edgesOf(test, files), { values: "conftest.py t/conftest.py" });
  }
  deepEqual(await edgesOf("t/helper.py", files), {});
});

Deno.test("A module hides a standard one only from a folder that is on the path", async () => {
  const files = {
    "src/a.py": "import json, csv, types",
    ...empty("tests/test_a.py tests/json.py csv.py tools/types.py"),
  };
  deepEqual(await edgesOf("src/a.py", files), { values: "csv.py tests/json.py" });
});

Deno.test("A test's own helper hides those of other tests, and a far package is found when no near one is", async () => {
  const files = {
    "a/test_a.py": "import helper, ns.far",
    ...empty("a/helper.py b/test_b.py b/helper.py libs/x/src/ns/far.py"),
  };
  deepEqual(await edgesOf("a/test_a.py", files), { values: "a/helper.py libs/x/src/ns/far.py" });
});

Deno.test("A module that is nowhere opens its importer, unless the import may fail", async () => {
  for (const text of ["import gone", "from .gone import a", "import shop.gone"]) {
    ok((await edgesOf("a.py", { ...SHOP, "a.py": text })).isOpen, text);
  }
  deepEqual(await edgesOf("a.py", { "a.py": "try:\n  import gone\nexcept ImportError:\n  pass" }), {});
});
