// What each release stored for the project of `till.ts`, and a task for that of `generate/kit.ts`, whose
// `spec_dir` was made neutral. Every later release must open them whole.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { rerunTask } from "../../src/generate/generate.ts";
import { listTasks } from "../../src/generate/tasks.ts";
import { exists } from "../../src/system/files.ts";
import { parity } from "../cli.ts";
import { cart } from "../generate/kit.ts";
import { REPOSITORY } from "../project.ts";
import { till } from "../till.ts";

for (const { name } of Deno.readDirSync(`${REPOSITORY}/fixtures/released`)) {
  const released = `${REPOSITORY}/fixtures/released/${name}`;

  Deno.test(`the store and the report set of ${name} still open`, async () => {
    using p = till({ files: { "log/run.json": { version: 1, runId: "build-1", results: [] } } });
    cpSync(released, p.path(".parity"), { recursive: true });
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

  // A release that changed neither format keeps no shards and no task.
  if (!exists(`${released}/shards`)) continue;

  Deno.test(`the shards of ${name} still merge, and its baseline still tolerates what it did`, async () => {
    using p = till();
    const structure = [{ ...p.settings.structure[0], rules: [{ "minimum-coverage": { min: 90 } }] }];
    p.write({ "parity.yaml": { ...p.settings, structure, min_coverage_global: 90 } });
    const merge = () => parity(p, "merge", `${released}/shards/1`, `${released}/shards/2`, "--format=json");
    const failed = await merge();
    assert.deepEqual([failed.code, failed.json().global_coverage], [1, 80]);
    cpSync(`${released}/parity-baseline.json`, p.path("parity-baseline.json"));
    assert.equal((await merge()).code, 0);
    assert.equal((await parity(p, "who", "src/price.js:3", "--format=json")).json().tests[0].test, "tests/tax.test.js");
  });

  Deno.test(`a task of ${name} is still listed, applied and readied for another run`, async () => {
    using p = cart();
    cpSync(`${released}/tasks`, p.path(".parity/tasks"), { recursive: true });
    assert.deepEqual(listTasks(p.root).map(({ id, state }) => [id, state]), [["tax", "done"]]);
    assert.match((await parity(p, "generate", "--apply=tax")).stdout, /^accept .*adds 1 line of src\/cart\.js/);
    assert.match(p.read("tests/cart_parity_gen_1.test.js"), /^covers=twice/);
    using _pending = await rerunTask({ config: p.config, id: "tax" });
    assert.equal(listTasks(p.root)[0].run, 2);
  });
}
