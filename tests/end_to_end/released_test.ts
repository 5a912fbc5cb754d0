// What each release stored for the project of `till.ts`. Every later release must open it whole.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { parity } from "../cli.ts";
import { REPOSITORY } from "../project.ts";
import { till } from "../till.ts";

for (const { name } of Deno.readDirSync(`${REPOSITORY}/fixtures/released`)) {
  Deno.test(`the store and the report set of ${name} still open`, async () => {
    using p = till({ files: { "log/run.json": { version: 1, runId: "build-1", results: [] } } });
    cpSync(`${REPOSITORY}/fixtures/released/${name}`, p.path(".parity"), { recursive: true });
    const answer = async (...args) => {
      const { stderr, json } = await parity(p, ...args, "--format=json");
      return assert.equal(stderr, ""), json();
    };
    assert.equal((await answer("check")).global_coverage, 80);
    assert.deepEqual((await answer("history")).tests.map(({ runs, failures }) => `${failures}/${runs}`), [
      "0/1",
      "1/2",
      "0/1",
    ]);
    assert.deepEqual((await answer("who", "src/price.js:3")).tests, [{
      test: "tests/tax.test.js",
      origins: ["runtime"],
    }]);
    assert.deepEqual((await answer("who", "run.sh")).tests[1].origins, ["static", "runtime"]);
    assert.ok((await answer("ingest", p.path("log/run.json"))).duplicate);
  });
}
