import assert from "node:assert/strict";
import { runTests } from "../../../src/record/run_tests.ts";
import { slugOf } from "../../../src/system/hashes.ts";
import { CODE, lcov, shop } from "../../shop.ts";

const CART = "tests/CartTest.php";
const record = (p, options = {}) => runTests({ config: p.config, check: false, ...options });
const cartReport = (p) => p.json(`.parity/per-test/reports/${slugOf(CART)}.json`);

Deno.test("S011-FR-004 S011-FR-004.a S011-FR-004.d each test has a process at the root, with its artifact's folder ready", async () => {
  const command = 'echo "$$ $(pwd)" >>ran.log; cp {test}.lcov {coverage}';
  using p = shop({ test: { command, coverage: "new/deep/a.info" } });
  assert.ok((await record(p)).passed);
  const processes = p.ran().map((line) => line.split(" "));
  assert.deepEqual(processes.map(([, cwd]) => cwd), [p.root, p.root]);
  assert.notEqual(processes[0][0], processes[1][0]);
});

Deno.test("S011-FR-004.b S011-FR-011 S011-FR-011.a S011-FR-011.b placeholders are quoted in the command, plain in the path", async () => {
  const name = "it's $(touch hacked) {slug} $&";
  const test = `tests/${name}Test.php`;
  using p = shop({
    files: { [`app/${name}.php`]: CODE, [test]: "", [`${test}.lcov`]: lcov({ "app/Cart.php": "#" }) },
    test: {
      command:
        "printf '%s\\n' {test} {test_abs} {slug} {project_root} {coverage} {other} >ran.log; cp {test}.lcov {coverage}",
      coverage: "{project_root}/.parity/{slug}/{test}.info",
    },
  });
  await record(p);
  assert.deepEqual(p.ran(), [
    test,
    p.path(test),
    slugOf(test),
    p.root,
    p.path(`.parity/${slugOf(test)}/${test}.info`),
    "{other}",
  ]);
  assert.ok(!p.list().includes("hacked"));
});

Deno.test("{tmp} is an empty folder of the job's own, and {test} starts from test.cwd", async () => {
  const command = '[ -z "$(ls {tmp})" ] && echo {tmp} >>../ran.log && cp {test}.lcov {coverage} && touch {tmp}/litter';
  using p = shop({ test: { command, cwd: "tests" } });
  assert.ok((await record(p, { workers: 2 })).passed);
  assert.equal(new Set(p.ran()).size, 2);
  assert.ok(!p.list(".parity").includes("scratch"));
});

Deno.test("S011-FR-004.f artifact and marker are removed however the attempt ends", async () => {
  for (const ending of ["cp {test}.lcov {coverage}", "exit 1", "sleep 600", ":"]) {
    using p = shop({ test: { command: `echo junk >{coverage}; ${ending}`, coverage: "out/a.info" } });
    const { passed } = await record(p, { timeout: ending.startsWith("sleep") ? 0.3 : 600 });
    assert.equal(passed, ending.startsWith("cp"));
    assert.deepEqual(p.list("out"), [], ending);
  }
});

Deno.test("S011-FR-005 S011-FR-005.a S011-FR-005.b S011-FR-005.c every format becomes the same report", async () => {
  const artifacts = {
    "Parity JSON": {
      a: { files: [{ path: "app/Cart.php", lines: [{ line: 3, coveredBy: ["anyone"] }, { line: 5, coveredBy: [] }] }] },
    },
    Clover: {
      a: '<coverage><project><file name="app/Cart.php"><line num="3" type="stmt" count="2"/><line num="5" type="cond" count="0"/></file></project></coverage>',
    },
    Cobertura: {
      a: '<coverage><packages><package><classes><class filename="app/Cart.php"><lines><line number="3" hits="1"/><line number="5" hits="0"/></lines></class></classes></package></packages></coverage>',
    },
    "PHPUnit XML": {
      "a/index.xml":
        '<phpunit><project source="app"><directory name="/"><file name="Cart.php" href="c.xml"/></directory></project></phpunit>',
      "a/c.xml":
        '<phpunit><file name="Cart.php" path="/"><totals><lines executable="2"/></totals><coverage><line nr="3"><covered by="x"/></line></coverage></file></phpunit>',
    },
  };
  for (const [format, files] of Object.entries(artifacts)) {
    using p = shop({ files, test: { command: "cp -R a {coverage}" } });
    await record(p);
    const expected = [{ path: "app/Cart.php", totalExecutableLines: 2, coveredLines: [3] }];
    assert.deepEqual(cartReport(p), { version: 1, test: "Tests\\CartTest", files: expected }, format);
  }
});

Deno.test("S011-FR-005.d an artifact without executable source coverage publishes nothing", async () => {
  const message = `Coverage artifact for test [${CART}] did not contain executable source coverage.`;
  for (const command of [":", "touch {coverage}", "printf 'SF:app/Cart.php\\nend_of_record\\n' >{coverage}"]) {
    using p = shop({ test: { command } });
    const [{ outcome, output }] = (await record(p)).results;
    assert.deepEqual([outcome, output.split("\n")[0]], ["error", message], command);
    assert.ok(!p.list(".parity").includes("per-test"));
  }
  using cut = shop({ files: { [`${CART}.lcov`]: "SF:app/Cart.php\nDA:1,1\n" } });
  assert.match((await record(cut)).results[0].output, /end_of_record/);
});

Deno.test("jobs that share an artifact path never overlap, and others do", async () => {
  using shared = shop({
    test: { command: "mkdir busy && sleep 0.1 && cp {test}.lcov {coverage} && rmdir busy", coverage: "a.info" },
  });
  assert.ok((await record(shared, { workers: 2 })).passed);
  const meeting = 'echo >>ran.log; until [ "$(wc -l <ran.log)" -eq 2 ]; do sleep 0.01; done; cp {test}.lcov {coverage}';
  using apart = shop({ test: { command: meeting } });
  assert.ok((await record(apart, { workers: 2, timeout: 60 })).passed);
});

Deno.test("test.include adds tests that own no source", async () => {
  const files = { "tests/e2e/FlowTest.php": "", "tests/e2e/FlowTest.php.lcov": lcov({ "app/Cart.php": "...#" }) };
  using p = shop({ files, test: { include: ["tests/**/*Test.php"] } });
  const { check } = await record(p, { check: true });
  assert.deepEqual(p.ran(), [CART, "tests/StockTest.php", "tests/e2e/FlowTest.php"]);
  assert.deepEqual([check.global.percent, check.unmatchedTests], [100, ["tests/e2e/FlowTest.php"]]);
});
