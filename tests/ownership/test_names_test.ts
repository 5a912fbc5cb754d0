import assert from "node:assert/strict";
import { fileNameIn, resolveTestNames } from "../../src/ownership/test_names.ts";
import { project } from "../project.ts";
import { warnings } from "../shop.ts";

const OWNERS = {
  "tests/UserTest.php": "Tests\\UserTest",
  "tests/cart.test.ts": "Tests.cart.test",
  "tests/saved.tax.test.ts": "Tests.saved.tax.test",
  "pkg/tests/test_io.py": "Pkg.tests.test_io",
  "a/util_test.c": "A.util_test",
  "b/util_test.c": "B.util_test",
};

async function resolve(names, onWarning = undefined) {
  using p = project({
    ...Object.fromEntries(Object.keys(OWNERS).map((path) => [path, ""])),
    "tests/UserTest.php": "<?php namespace Acme\\Shop; class UserTest {}",
    "web/tests/cart.test.ts": "",
  });
  const context = {
    root: p.root,
    owners: new Map(Object.entries(OWNERS)),
    recorded: new Map([["42", "t/42"]]),
    onWarning,
  };
  const resolved = await resolveTestNames(names.map(fileNameIn), context);
  return names.map((name) => resolved.get(fileNameIn(name)).join(" "));
}

Deno.test("a test is known by identifier, path, bare name, or what its tool makes of them", async () => {
  const spellings = {
    "tests/UserTest.php": [
      "Tests\\UserTest::testA",
      "P\\Tests\\UserTest::__pest",
      "UserTest",
      "Acme\\Shop\\UserTest::a",
    ],
    "tests/cart.test.ts": [
      "cart.test::adds",
      "tests/cart.test.ts > adds",
      "C:\\ci\\tests\\cart.test.ts",
      "/ci/tests/cart.test.ts",
      "cart_test",
    ],
    "pkg/tests/test_io.py": ["pkg/tests/test_io.py::test_a[1]", "test_io.TestIo.test_a", "pkg.tests.test_io.test_a"],
    "t/42": ["42"],
  };
  for (const [path, names] of Object.entries(spellings)) assert.deepEqual(await resolve(names), names.map(() => path));
});

Deno.test("part of a name, a case's name or another folder is not the test", async () => {
  const strangers = [
    "Tests\\SavedUserTest",
    "Tests\\Admin\\UserTest",
    "Other::testLikeUserTest",
    "tax.test",
    "Acme\\UserTest",
  ];
  assert.deepEqual(await resolve(strangers), strangers.map(() => ""));
  assert.deepEqual(await resolve(["web/tests/cart.test.ts"]), ["web/tests/cart.test.ts"]);
});

Deno.test("a bare name that fits two tests is not the one that is named exactly", async () => {
  const { all, onWarning } = warnings();
  assert.deepEqual(await resolve(["util_test", "b/util_test"], onWarning), ["a/util_test.c", "b/util_test.c"]);
  assert.deepEqual(await resolve(["util_test"], onWarning), ["a/util_test.c b/util_test.c"]);
  assert.deepEqual(all, ['The test name "util_test" counts for each of a/util_test.c, b/util_test.c.']);
});
