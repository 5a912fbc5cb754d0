import assert from "node:assert/strict";
import { trial } from "../trial.ts";

Deno.test("sources and namespaces come from the PSR-4 maps", async () => {
  const composer = { autoload: { "psr-4": { "Shop\\": ["code/"] } }, "autoload-dev": { "psr-4": { "Qa\\": "tests" } } };
  const { structure, owners } = await trial("api/code/A.php api/tests/ATest.php api/tests/phpunit.xml", {
    "api/composer.json": composer,
  });
  assert.deepEqual([...structure.naming.namespaceRoots], [["api/code", "Shop"], ["api/tests", "Qa"]]);
  assert.deepEqual([structure.test.cwd, owners], ["api", { "api/code/A.php": "api/tests/ATest.php" }]);
});

Deno.test("a component runs where its packages are installed", async () => {
  const { runs } = await trial("composer.json vendor/autoload.php c/composer.json c/A.php c/Tests/ATest.php");
  assert.deepEqual(runs, ["phpunit in ."]);
});
