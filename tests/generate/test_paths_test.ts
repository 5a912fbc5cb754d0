import assert from "node:assert/strict";
import { TestPaths } from "../../src/generate/test_paths.ts";
import { factory } from "./kit.ts";

const LAYOUTS = [
  [{ source_extension: ".py", test_prefix: "test_" }, {}, "src/a/cart.py", [], "tests/a/test_cart_parity_gen_1.py"],
  [
    { source_extension: ".py", test_prefix: "check_" },
    {},
    "src/cart.py",
    ["tests/check_cart.py"],
    "tests/check_cart_parity_gen_1.py",
  ],
  [{ source_extension: ".ts", test_suffix: "_test" }, {}, "src/a.b.ts", [], "tests/a.b_parity_gen_1_test.ts"],
  [{ source_extension: ".tsx" }, {}, "src/[id].tsx", [], "tests/[id]_parity_gen_1.test.tsx"],
  [
    { source_extension: ".js" },
    { test_pattern: "**/{name}.spec.js" },
    "src/a/cart.js",
    [],
    "tests/cart_parity_gen_1.spec.js",
  ],
  [
    { source_extension: ".js" },
    { test_pattern: "**/{name}.spec.js" },
    "src/cart.js",
    ["tests/u/cart.spec.js"],
    "tests/u/cart_parity_gen_1.spec.js",
  ],
  [
    { source_extension: ".py" },
    { file_map: { "s.py": "tests.py" } },
    "src/s.py",
    ["tests/tests.py"],
    "tests/test_s_parity_gen_1.py",
  ],
  [{ source_extension: ".py", test_prefix: "test_" }, {}, "src/__init__.py", [], "tests/test___init___parity_gen_1.py"],
];

Deno.test("in each layout a new test has a name that runners collect, and that makes it an owner", () => {
  for (const [settings, more, source, owners, expected] of LAYOUTS) {
    const structure = [{ paths: { source: "src", test: "tests" }, ...more }];
    using p = factory({ settings, structure }, Object.fromEntries([source, ...owners].map((path) => [path, ""])));
    assert.equal(new TestPaths(p.root, []).next(p.open().subjects.get(source)), expected);
    p.write({ [expected]: "" });
    assert.deepEqual(p.open().subjects.get(source).owners, [...owners, expected]);
  }
});

Deno.test("no name is given twice, not even in another folder, and none that a file or a broken link has", () => {
  const config = { settings: LAYOUTS[0][0], structure: [{ paths: { source: "src", test: "tests" } }] };
  using p = factory(config, { "src/cart.py": "", "tests/b/test_cart_parity_gen_1.py": "" });
  Deno.symlinkSync("nowhere", p.path("tests/test_cart_parity_gen_2.py"));
  const paths = new TestPaths(p.root, ["tests/b/test_cart_parity_gen_1.py"]);
  const next = () => paths.next(p.open().subjects.get("src/cart.py"));
  assert.deepEqual([next(), next()], ["tests/test_cart_parity_gen_3.py", "tests/test_cart_parity_gen_4.py"]);
});
