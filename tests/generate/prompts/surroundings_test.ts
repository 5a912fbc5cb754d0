import assert from "node:assert/strict";
import { conftestOf, importLine, importsOf, neighbourOf } from "../../../src/generate/prompts/surroundings.ts";
import { factory, gapOf } from "../kit.ts";

const structure = [{ paths: { source: "src", test: "tests" } }];

Deno.test("a Python source has a module name, imports, fixtures and a nearest test", async () => {
  using p = factory({ settings: { source_extension: ".py", test_prefix: "test_" }, structure }, {
    ...{
      "src/shop/__init__.py": "",
      "src/shop/a/b.py": "",
      "src/shop/tax.py": "",
      "src/shop/rates.py": "",
      "src/one.py": "",
    },
    "src/shop/cart.py": "import os\nfrom .tax import net\nfrom shop.rates import LOW\n",
    ...{ "tests/test_one.py": "", "tests/shop/test_tax.py": "", "tests/conftest.py": "" },
  });
  const [opened, test] = [p.open(), "tests/shop/test_cart_parity_gen_1.py"];
  const gap = gapOf(opened, "src/shop/cart.py");
  assert.equal(importLine(opened, gap, test), "from shop.cart import ...");
  assert.equal(importLine(opened, gap, test, "from src.shop.cart import a"), "from src.shop.cart import ...");
  assert.equal(importLine(opened, gapOf(opened, "src/one.py"), test), "from one import ...");
  assert.deepEqual(await importsOf(opened, gap), ["src/shop/rates.py", "src/shop/tax.py"]);
  assert.deepEqual([neighbourOf(opened, gap, test), conftestOf(opened, test)], [
    "tests/shop/test_tax.py",
    "tests/conftest.py",
  ]);
});

Deno.test("a script's imports are found through aliases and index files", async () => {
  using p = factory({ settings: { source_extension: ".ts" }, structure }, {
    "tsconfig.json": JSON.stringify({ compilerOptions: { paths: { "@/*": ["./src/*"] } } }),
    "src/cart.ts": 'import { a } from "./tax"; import type { B } from "@/rates"; a();',
    ...{ "src/tax/index.ts": "", "src/rates.ts": "", "src/other.ts": "" },
  });
  const opened = p.open();
  assert.deepEqual(await importsOf(opened, gapOf(opened, "src/cart.ts")), ["src/tax/index.ts", "src/rates.ts"]);
});

Deno.test("a script is imported as its runner and its neighbour need", () => {
  const line = (runner, path, neighbour, text = "") =>
    importLine({}, { path, text, structure: { test: { runner } } }, "t/a.ts", neighbour);
  assert.equal(line("vitest", "s/a.ts", 'from "../s/b"'), 'import { ... } from "../s/a";');
  assert.equal(line("vitest", "s/a.ts", 'from "../s/b.js"'), 'import { ... } from "../s/a.js";');
  assert.equal(line("deno", "t/b.ts", 'from "./c.js"'), 'import { ... } from "./b.ts";');
  assert.equal(line("node", "s/a.js", "", "exports.a = 1"), 'const { ... } = require("../s/a.js");');
});
