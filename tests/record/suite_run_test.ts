import assert from "node:assert/strict";
import { check } from "../../src/check/check.ts";
import { history } from "../../src/impact/history.ts";
import { ingest } from "../../src/impact/ingest.ts";
import { warnings } from "../shop.ts";
import { testOf, till } from "../till.ts";
import { lines, tableTill, TWO_TESTS } from "./table_runner.ts";

Deno.test("a pass on retry is flaky, and only its lines count", async () => {
  const attempts = [{ outcome: "fail", "src/price.js": lines([2, 2]) }, { "src/price.js": lines([1, 1]) }];
  using p = tableTill({ [testOf("tax")]: attempts });
  const events = [];
  const { passed, results } = await p.run({ retries: 1, onEvent: ({ type }) => events.push(type) });
  assert.deepEqual([passed, results[0].flaky, events.join(" ")], [true, true, "plan start retry start result end"]);
  assert.deepEqual(JSON.parse(Object.values(p.bytes())[1]).files[0].coveredLines, [1]);
  const [{ runs, flaky }] = history({ config: p.config }).tests;
  assert.deepEqual([runs, flaky, await p.reasons()], [2, true, { tax: "is flaky" }]);
});

Deno.test("several workers start with recent failures, then new tests, then the longest; one keeps the order of paths", async () => {
  const names = ["a", "b", "c", "d"];
  const table = Object.fromEntries(names.map((name) => [testOf(name), TWO_TESTS[testOf("tax")]]));
  using p = tableTill(table, { files: Object.fromEntries(names.map((name) => [testOf(name), ""])) });
  const results = [["a", "pass", 5], ["b", "pass", 900], ["d", "fail", 1]].map(([name, status, durationMs]) => ({
    test: testOf(name),
    status,
    durationMs,
  }));
  await ingest({ config: p.config, source: { version: 1, runId: "r", results } });
  for (const workers of [2, 1]) await p.run({ workers });
  assert.deepEqual(
    p.log.filter((line) => line.startsWith("tests/")),
    ["dcba", "abcd"].map((order) => [...order].map(testOf).join(" ")),
  );
});

Deno.test("tests that share a resource never overlap, and each worker has an id", async () => {
  const hold = 'mkdir log/held || exit 1; echo "$PARITY_WORKER_ID" >>log/ids; sleep 0.1; rmdir log/held';
  using p = till({
    files: { "log/tax.sh": hold, "log/ship.sh": hold },
    test: { resources: { db: "tests/{tax,ship}*" } },
  });
  assert.ok((await p.run({ workers: 3 })).passed);
  assert.match(p.read("log/ids"), /^([123]\n){2}$/);
});

Deno.test("a quarantined failure is reported, and fails neither the run nor the check", async () => {
  const structure = [{
    paths: { source: "src", test: "tests" },
    rules: [{ "matched-coverage": { min: 100 } }],
    exclude: ["price.js"],
  }];
  using p = till({
    files: { "log/stock.sh": "exit 1" },
    test: { quarantine: "tests/stock*" },
    config: { structure, min_coverage_global: 99 },
  });
  const { all, onWarning } = warnings();
  const { passed, results } = await p.run({ check: true, onWarning });
  assert.deepEqual([passed, results.map(({ outcome }) => outcome)], [true, ["pass", "fail", "pass"]]);
  assert.deepEqual(all, [
    "Quarantined tests failed, so their sources are not judged, and no global minimum: tests/stock.test.js",
  ]);
  assert.ok((await check({ config: p.config })).passed);
  await assert.rejects(
    check({ config: p.config, updateBaseline: true }),
    /quarantined test tests\/stock.test.js failed/,
  );
});

Deno.test("a run that measures nothing is an error with its remedy", async () => {
  using p = tableTill({ [testOf("tax")]: [{ "src/price.js": lines([]) }] });
  await assert.rejects(p.run(), { message: /no line of any source was measured/, hint: "Install it." });
});
