import assert from "node:assert/strict";
import { trial } from "../trial.ts";

Deno.test("each language in one folder gets its own structure", async () => {
  const { runs } = await trial(
    "composer.json A.php ATest.php setup.py a.py test_a.py deno.json a.ts a_test.ts go.mod a.go a_test.go Cargo.toml src/a.rs tests/a.rs",
  );
  assert.deepEqual(runs, ["phpunit", "pytest", "deno", "go", "cargo"].map((runner) => `${runner} in .`));
});
