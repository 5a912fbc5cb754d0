import assert from "node:assert/strict";
import { fileOfTest, identifierOf } from "../../src/ownership/naming.ts";

const naming = (extension, namespaceSeparator, roots = { app: "App", tests: "Tests" }) => ({
  sourceExtensions: [extension].flat(),
  namespaceSeparator,
  namespaceRoots: new Map(Object.entries(roots)),
});

Deno.test("an identifier drops the source extension and takes its root's prefix", () => {
  assert.equal(identifierOf("tests/Unit/CartTest.php", naming(".php", "\\")), "Tests\\Unit\\CartTest");
  assert.equal(identifierOf("tests/cart.test.ts", naming(".ts", ".")), "Tests.cart.test");
  assert.equal(identifierOf("tests/cart.test.ts", naming(".tsx", ".")), "Tests.cart.test.ts");
  assert.equal(identifierOf("app/a.d.ts", naming([".ts", ".d.ts"], ".")), "App.a");
});

Deno.test("the longest root wins, by whole segments in any case", () => {
  const rules = naming(".php", "\\", { lib: "Wrong", "lib/core": "Shop\\Core\\" });
  assert.equal(identifierOf("Lib/Core/Cart.php", rules), "Shop\\Core\\Cart");
  assert.equal(identifierOf("library/Cart.php", rules), "Library\\Cart");
});

Deno.test("a part of a file is in that file", () => {
  assert.deepEqual(["a/cart.py::doctest", "a::b/cart.py"].map(fileOfTest), ["a/cart.py", "a::b/cart.py"]);
});
