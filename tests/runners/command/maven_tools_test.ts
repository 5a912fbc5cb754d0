import assert from "node:assert/strict";
import { join } from "node:path";
import { recordedByTest } from "../../../scripts/bench/baseline.ts";
import { loadConfig } from "../../../src/config/load.ts";
import { fixture, REPOSITORY } from "../../project.ts";
import { record, TOOLS } from "../oracle.ts";

Deno.test("the documented recipe for Maven with JaCoCo gives each test class its own lines", async () => {
  using p = fixture("runners/maven", {
    ".mvn/jvm.config": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
    ".mvn/maven.config": `--offline\n-Dmaven.repo.local=${join(TOOLS, "maven")}\n`,
  });
  assert.ok(Deno.readTextFileSync(join(REPOSITORY, "docs/runners/recipes.md")).includes(p.read("parity.yaml")));
  const { passed, results } = await record(p);
  assert.ok(passed, results.map(({ output }) => output).join("\n"));
  assert.deepEqual(recordedByTest(loadConfig(p)), {
    "src/test/java/shop/CartTest.java": {
      "src/main/java/shop/Cart.java": [3, 5],
      "src/main/java/shop/Tax.java": [3, 5, 8],
    },
    "src/test/java/shop/TaxTest.java": { "src/main/java/shop/Tax.java": [3, 5, 6] },
  });
});
