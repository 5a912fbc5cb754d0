import assert from "node:assert/strict";
import { loadConfig } from "../../../src/config/load.ts";
import { goRunner } from "../../../src/runners/go/go.ts";
import { remove } from "../../../src/system/files.ts";
import { spawnParity } from "../../cli.ts";
import { fixture, project } from "../../project.ts";
import { assertSameAsProcessPerFile, assertSameTotalsAsOrdinaryRun, record } from "../oracle.ts";
import { contextOf, outcomes, resultOf } from "../results.ts";

/** The fixture. With -trimpath, Go's build cache serves every temporary copy. */
function shop(args = [], files = {}) {
  const copy = fixture("runners/go", files);
  copy.write({ "parity.yaml": `${copy.read("parity.yaml")}  args: ${JSON.stringify(["-trimpath", ...args])}\n` });
  return copy;
}

const goTest = (name, body, home = "shop") =>
  `package ${home}\nimport ("os"; "testing"; "time")\nvar _, _ = os.Args, time.Now\nfunc ${name}(t *testing.T) { ${body} }`;

Deno.test("each file has the lines of its own go test, in every module", async () => {
  using p = shop();
  const run = await assertSameAsProcessPerFile(p);
  assert.deepEqual(outcomes(run), {
    "a/text/text_test.go": "pass",
    "b/text/text_test.go": "pass",
    "billing/bill_test.go": "pass",
    "cart_test.go": "pass",
    "odd [name]_test.go": "skip",
    "rates_test.go": "pass",
  });
  assert.deepEqual(run.recorded["cart_test.go"]["rates.go"], run.recorded["rates_test.go"]["rates.go"]);
  const names = resultOf(run, "cart_test.go").cases.map(({ name }) => name);
  assert.deepEqual(names.sort(), ["ExampleTotal", "FuzzTotal", "FuzzTotal/seed#0"]);
});

Deno.test("with tags and flags for the binary, the totals are those of go test, untested packages included", async () => {
  using p = shop(["-tags", "slow", "-short"]);
  remove(p.path("billing"));
  assert.equal(outcomes(await record(p))["slow_test.go"], "pass");
  await assertSameTotalsAsOrdinaryRun(p);
  assert.ok(p.json(`${loadConfig(p).reports}/index.json`).sources["untested/untested.go"].totalExecutableLines > 0);
});

Deno.test("failures have their own output, stop the run unless it keeps going, and a hang times out", async () => {
  using p = shop(["."], {
    "a_test.go": goTest("TestFails", 't.Error("own words")'),
    "b_test.go": goTest("TestExits", "os.Exit(0)"),
    "c_test.go": goTest("TestHangs", "time.Sleep(time.Hour)"),
    "d_test.go": goTest("TestRate", "", "shop_test"),
  });
  assert.deepEqual(outcomes(await record(p)), { "a_test.go": "fail" });
  const run = await record(p, { keepGoing: true, paths: ["a_test.go", "b_test.go", "rates_test.go"] });
  assert.deepEqual(outcomes(run), { "a_test.go": "fail", "b_test.go": "fail", "rates_test.go": "pass" });
  assert.match(resultOf(run, "a_test.go").output, /a_test\.go:4: own words\n--- FAIL: TestFails/);
  assert.match(run.notices.join(), /both files get their lines: example\.com\/shop\.TestRate\./);
  assert.equal((await record(p, { paths: ["c_test.go"], timeout: 0.3 })).results[0].timedOutAfter, 0.3);
});

Deno.test("a missing go command is refused with the way to get it", async () => {
  using p = project({ "parity.yaml": "structure: [{ paths: { source: ., test: . } }]\ntest: { runner: go }" });
  const { code, stderr } = await spawnParity(p.root, ["test"], { PATH: p.root }).ended;
  assert.equal(code, 1);
  assert.match(stderr, /Cannot find "go"\n.*Install Go/);
});

Deno.test("a check of types fails for the packages that do not compile, and for no others", async () => {
  using p = shop([], { "a/text/broken.go": 'package text\nfunc Broken() int { return "" }' });
  const runner = await goRunner.open({ ...contextOf(p, { args: ["-trimpath"] }), observed() {} });
  assert.equal(await runner.checkTypes(["b/text/text_test.go"]), true);
  assert.equal(await runner.checkTypes(["a/text/text_test.go", "b/text/text_test.go"]), false);
});
