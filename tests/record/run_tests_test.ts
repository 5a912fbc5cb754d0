import assert from "node:assert/strict";
import { check } from "../../src/check/check.ts";
import { runTests } from "../../src/record/run_tests.ts";
import { project } from "../project.ts";
import { CODE, lcov, PATHS, shop, warnings } from "../shop.ts";

const [CART, STOCK] = ["tests/CartTest.php", "tests/StockTest.php"];
const record = (p, options = {}) => runTests({ config: p.config, ...options });

Deno.test("S011-FR-003 S011-FR-003.a S011-FR-003.b S011-FR-003.c S011-FR-003.d the owners that exist run, once each and in order", async () => {
  const settings = {
    source_extension: ".ts",
    test_suffix: ".spec",
    test_extension: ".js",
    namespace_separator: ":",
    namespace_roots: { t: "T" },
  };
  const sources = ["s/z.ts", "s/deep/b.ts", "s/mapped.ts", "s/twin.ts", "s/untested.ts"];
  const tests = ["t/Other.js", "t/deep/b.spec.js", "t/z.spec.js"];
  using p = shop({
    files: Object.fromEntries([...sources, ...tests, "t/mapped.spec.js"].map((path) => [path, ""])),
    config: { settings },
    structure: { paths: { source: "s", test: "t" }, file_map: { "mapped.ts": "Other.js", "twin.ts": "Other.js" } },
    test: { command: `echo {test} >>ran.log; cp ${CART}.lcov {coverage}` },
  });
  const { check } = await record(p);
  assert.deepEqual(p.ran(), tests);
  assert.deepEqual(p.json(".parity/per-test/index.json").reports.map(({ test }) => test), [
    "T:Other.js",
    "T:deep:b.spec.js",
    "T:z.spec.js",
  ]);
  assert.deepEqual(new Set(check.structures[0].sources.flatMap(({ owners }) => owners)), new Set(tests));
});

Deno.test("S011-FR-006 any number of workers publishes the same bytes", async () => {
  const files = Object.fromEntries([1, 2, 3, 4, 5].flatMap((n) => [
    [`app/N${n}.php`, CODE],
    [`tests/N${n}Test.php`, ""],
    [`tests/N${n}Test.php.sh`, `sleep 0.0${9 - n}`],
    [`tests/N${n}Test.php.lcov`, lcov({ [`app/N${n}.php`]: "#", "app/Cart.php": `${" ".repeat(n)}#.` })],
  ]));
  using p = shop({ files });
  await record(p, { workers: 1 });
  const serial = p.snapshot();
  assert.deepEqual([p.list(".parity/per-test"), Object.keys(serial).length], [["index.json", "reports"], 8]);
  await record(p, { workers: 7 });
  assert.deepEqual(p.snapshot(), serial);
});

Deno.test("S011-FR-006.e S011-FR-013 S011-FR-013.d a failure stops the run and keeps the previous set", async () => {
  using p = shop();
  await record(p);
  const previous = p.snapshot();
  p.write({ [`${CART}.sh`]: "exit 3", [`${STOCK}.lcov`]: lcov({ "app/Stock.php": ".#" }), "ran.log": "" });
  const outcomes = async (options) =>
    (await record(p, options)).results.map(({ outcome, output }) => `${outcome} ${output}`.trim());
  assert.deepEqual([await outcomes({}), p.ran()], [["fail Exit code 3"], [CART]]);
  assert.deepEqual(await outcomes({ keepGoing: true }), ["fail Exit code 3", "pass"]);
  assert.deepEqual([p.snapshot(), p.list(".parity").filter((name) => /per-test|scratch/.test(name))], [previous, [
    "per-test",
  ]]);
});

Deno.test("S011-FR-010 S011-FR-010.a S011-FR-010.b the output overrides test.reports, from the root or absolutely", async () => {
  using p = shop({ test: { reports: "configured" } });
  using outside = project();
  assert.equal((await record(p, { output: "build/set" })).published, "build/set");
  assert.ok((await record(p, { output: outside.path("set") })).passed);
  assert.equal(outside.read("set/index.json"), p.read("build/set/index.json"));
  assert.ok(!p.list().includes("configured"));
  await record(p);
  assert.equal((await check({ config: p.config })).format, "per-test");
});

Deno.test("S011-FR-014 with no test to run, it warns, passes and creates nothing", async () => {
  for (const test of [{}, { include: ["none/*"] }]) {
    using p = shop({ structure: { paths: { source: "app", test: "none" } }, test });
    const { all, onWarning } = warnings();
    assert.deepEqual(await record(p, { onWarning }), { passed: true, results: [] });
    assert.deepEqual(all, ["No expected tests discovered from the configured structures."]);
    assert.deepEqual(
      test.include ? p.list(".parity").includes("per-test") : p.list().includes(".parity"),
      false,
    );
  }
});

Deno.test("a bad rule is refused before any test runs, and a warning is given once", async () => {
  using bad = shop({ structure: { rules: ["nonsense"] } });
  await assert.rejects(record(bad), /Unknown parity rule/);
  await assert.rejects(record(bad, { updateBaseline: true, check: false }), /Cannot update the baseline/);
  assert.deepEqual(bad.ran(), []);
  using p = shop({ config: { min_matched_coverage: 5 } });
  const { all, onWarning } = warnings();
  await record(p, { onWarning });
  assert.equal(all.length, 1);
});

Deno.test("a source that is edited while tests run makes the set stale", async () => {
  using p = shop({ files: { [`${STOCK}.sh`]: "echo edited >>app/Cart.php" } });
  await assert.rejects(record(p), /is stale: 1 file changed since it was measured: app\/Cart\.php/);
});

Deno.test("each structure may have a command of its own, and a failure stops the later ones", async () => {
  const web = {
    paths: { source: "web", test: "web" },
    settings: { source_extension: ".js", test_suffix: ".test" },
    test: { cwd: "web", command: "echo {test} >>../ran.log; cp lcov {coverage}" },
    rules: [{ "matched-coverage": { min: 100 } }],
  };
  const files = { "web/a.js": "f()", "web/a.test.js": "", "web/lcov": lcov({ "a.js": "#" }), "a.js": "a namesake" };
  using p = shop({ files, config: { structure: [{ paths: PATHS, rules: [] }, web] } });
  assert.deepEqual([(await record(p)).passed, p.ran()], [true, [CART, STOCK, "a.test.js"]]);
  p.write({ [`${STOCK}.sh`]: "exit 1" });
  assert.deepEqual([(await record(p)).passed, p.ran()], [false, [CART, STOCK]]);
});

Deno.test("a second run waits for the first", async () => {
  using p = shop({
    files: { [`${CART}.sh`]: "until [ -f waiting ]; do sleep 0.01; done" },
    test: { coverage: "a.info" },
  });
  const onEvent = ({ message }) => message?.startsWith("Waiting for another run") && p.write({ waiting: "" });
  const runs = await Promise.all([record(p, { onEvent }), record(p, { onEvent })]);
  assert.deepEqual([runs.map(({ passed }) => passed), p.ran()], [[true, true], [CART, STOCK, CART, STOCK]]);
});

Deno.test("lines that a tool lists only where it never ran the file do not count against its owner", async () => {
  const guess = lcov({ "app/Cart.php": "#", "app/Stock.php": "...." });
  using p = shop({ files: { [`${CART}.lcov`]: guess } });
  assert.equal((await record(p)).check.structures[0].sources[1].matchedPercent, 100);
});

Deno.test("options that cannot hold together are refused", async () => {
  using p = shop();
  const refusals = [
    [{ paths: ["tests"], affected: true }, /Cannot name tests beside/],
    [{ verify: true, resume: true }, /Cannot resume/],
    [{ timings: "t.json" }, /without --shard/],
    [{ shard: { index: 3, count: 2 } }, /Cannot run shard 3\/2/],
    [{ retries: 0.5 }, /number of retries/],
  ];
  for (const [options, message] of refusals) await assert.rejects(record(p, options), message);
});
