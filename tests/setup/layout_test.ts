import assert from "node:assert/strict";
import { trial } from "./trial.ts";

const numbered = (count, pattern) => Array.from({ length: count }, (_, n) => pattern.replaceAll("#", n)).join(" ");

Deno.test("the package's name is dropped where the tests drop it, and kept where they keep it", async () => {
  const sources = "setup.py src/shop/a.py src/shop/x/b.py";
  const dropped = await trial(`${sources} tests/test_a.py tests/x/test_b.py`);
  assert.deepEqual([dropped.structure.sourceFolder, dropped.structure.testPatterns], ["src/shop", []]);
  const kept = await trial(`${sources} tests/shop/test_a.py tests/shop/x/test_b.py`);
  assert.deepEqual(kept.structure.spelled, { source: "src", test: "tests" });
});

Deno.test("a second pattern is added only for a fair share", async () => {
  const base = `composer.json ${numbered(20, "src/A#.php tests/Unit/A#Test.php")}`;
  const few = await trial(`${base} ${numbered(2, "src/B#.php tests/Feature/B#Test.php")}`);
  assert.deepEqual([few.structure.testFolder, few.structure.testPatterns], ["tests/Unit", []]);
  const many = await trial(`${base} ${numbered(5, "src/B#.php tests/Feature/B#Test.php")}`);
  assert.deepEqual(many.structure.testPatterns, ["Unit/{dir}/{name}Test.php", "Feature/{dir}/{name}Test.php"]);
  assert.ok(Object.values(many.owners).every(Boolean));
});

Deno.test("a flat pattern does not displace a mirror for a few more pairs", async () => {
  const strays = numbered(3, "src/x/B#.php tests/other#/B#Test.php");
  const { structure } = await trial(`composer.json ${numbered(10, "src/A#.php tests/A#Test.php")} ${strays}`);
  assert.deepEqual(structure.testPatterns, []);
});

Deno.test("a larger folder beside src is not taken for the sources", async () => {
  const { structure } = await trial(`package.json src/a.ts ${numbered(3, "esm/b#.js test/b#.test.ts")} b.js`);
  assert.equal(structure.sourceFolder, "src");
});

Deno.test("where nothing pairs, new tests are asked for beside the others", async () => {
  const { structure } = await trial("package.json lib/a.js spec/login.spec.js");
  assert.deepEqual([structure.spelled, structure.naming.testSuffix], [{ source: "lib", test: "spec" }, ".spec"]);
});

Deno.test("one pair by chance does not outweigh the way that the tests are named", async () => {
  const base = `package.json lib/a.js lib/b.js ${numbered(20, "test/feature#.test.js")}`;
  assert.match((await trial(`${base} test/utils/a.test.js`)).notes[0], / with test\/\*\*\/\{name\}.test.js/);
  const { structure } = await trial(`${base} test/utils/a.js test/utils/b.js`);
  assert.deepEqual([structure.testFolder, structure.naming.testSuffix], ["test", ".test"]);
});
