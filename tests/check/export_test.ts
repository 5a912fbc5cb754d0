import assert from "node:assert/strict";
import { exportCoverage } from "../../src/check/export.ts";
import { readArtifact } from "../../src/coverage/artifact.ts";
import { runTests } from "../../src/record/run_tests.ts";
import { shop } from "../shop.ts";

Deno.test("a report set exports as the union of its tests, in either format", async () => {
  using p = shop();
  await runTests({ config: p.config });
  for (const format of ["lcov", "cobertura"]) {
    p.write({ merged: await exportCoverage({ config: p.config, format }) });
    const coverage = await readArtifact(p.path("merged"), { root: p.root });
    const { executable, covered } = coverage.files.get("app/Cart.php");
    assert.deepEqual([coverage.format, executable, covered], [format, [1, 4], [1, 3]]);
  }
});
