import assert from "node:assert/strict";
import { history } from "../../src/impact/history.ts";
import { spawnParity } from "../cli.ts";
import { eventually } from "../processes.ts";
import { recordedTill, till } from "../till.ts";
import { tableTill, TWO_TESTS } from "./table_runner.ts";

Deno.test("a killed run continues where it was, and publishes the bytes of a whole one", async () => {
  using p = await recordedTill();
  const whole = p.bytes();
  p.write({ "log/tax.sh": "sleep 600" });
  const { child, ended } = spawnParity(p.root, ["test"]);
  await eventually(() => history({ config: p.config }).tests.filter(({ runs }) => runs === 2).length === 2);
  child.kill("SIGKILL");
  await ended;
  p.write({ "log/tax.sh": "" });
  const { ran, notices } = await p.run({ resume: true });
  assert.deepEqual([ran, notices, p.bytes()], [["tax"], ["Resuming after 2 tests that passed."], whole]);
  assert.deepEqual((await p.run({ resume: true })).notices, ["Starting over, because the last run finished."]);
});

Deno.test("any changed input starts the run over", async () => {
  const changes = [
    [(p) => p.edit("src/price.js", "return 0", "return 1"), "src/price.js changed"],
    [(p) => p.edit("parity.yaml", ".info", ".lcov"), "the runtime, its packages or the test settings changed"],
  ];
  for (const [change, why] of changes) {
    using p = till({ files: { "log/tax.sh": "exit 1" } });
    await p.run();
    change(p);
    const { ran, notices } = await p.run({ resume: true });
    assert.deepEqual([ran.length, notices], [3, [`Starting over, because ${why}.`]]);
  }
});

Deno.test("what a run left behind is no input of tests whose reads are traced", async () => {
  using p = tableTill({ ...TWO_TESTS, "tests/tax.test.js": [{ outcome: "fail" }] });
  await p.run();
  p.write({ "left.tmp": "" });
  assert.deepEqual((await p.run({ resume: true })).ran, ["tax"]);
});

Deno.test("the passes of a run that failed outside any test never stand in for a later one", async () => {
  const [tax] = TWO_TESTS["tests/tax.test.js"];
  using p = tableTill({ ...TWO_TESTS, "tests/tax.test.js": [{ ...tax, failsRun: true }] });
  for (const options of [{}, { affected: true }, { resume: true }]) {
    await assert.rejects(p.run(options), /The teardown failed/);
    assert.equal(p.log.at(-2), "tests/stock.test.js tests/tax.test.js");
  }
});

Deno.test("a failed test hides no failure outside the tests, and a quarantined one does not let it pass", async () => {
  const table = { ...TWO_TESTS, "tests/tax.test.js": [{ outcome: "fail", failsRun: true }] };
  using p = tableTill(table);
  for (const options of [{}, { affected: true }, { resume: true }]) {
    const { passed, notices, results } = await p.run(options);
    assert.deepEqual([passed, results.length], [false, 2]);
    assert.equal(notices.at(-1), "The teardown failed too, so no pass of this run is kept.");
  }
  using tolerant = tableTill(table, { test: { quarantine: ["tests/tax.test.js"] } });
  await assert.rejects(tolerant.run(), /The teardown failed/);
});
