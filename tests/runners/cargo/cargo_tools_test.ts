import assert from "node:assert/strict";
import { parity } from "../../cli.ts";
import { assertSameAsProcessPerFile, assertSameTotalsAsOrdinaryRun, record } from "../oracle.ts";
import { outcomes, resultOf } from "../results.ts";
import { crate, shop } from "./shop.ts";

Deno.test("each file of a workspace has the lines of its own cargo test, and the totals are those of one run", async () => {
  using p = shop();
  const run = await assertSameAsProcessPerFile(p, { workers: 2 });
  assert.deepEqual(outcomes(run), {
    "billing/tests/cart.rs": "pass",
    "tests/cart.rs": "pass",
    "tests/later.rs": "skip",
    "tests/program.rs": "pass",
    "tests/rates.rs": "pass",
  });
  assert.deepEqual(run.recorded["tests/program.rs"]["src/main.rs"], [1, 2, 3]);
  await assertSameTotalsAsOrdinaryRun(p);
});

Deno.test("a source with inline tests keeps its lines, and is checked as its own owner", async () => {
  const inline = (call) => `#[cfg(test)]\nmod tests {\n  #[test]\n  fn runs() {\n    super::${call};\n  }\n}\n`;
  const sign = "pub fn sign(n: i32) -> i32 {\n  if n < 0 {\n    return -1;\n  }\n  1\n}\n";
  using p = crate({
    "src/lib.rs": "pub mod half;\npub mod whole;\n",
    "src/half.rs": sign + inline("sign(1)"),
    "src/whole.rs": `pub fn both() -> i32 {\n  crate::half::sign(-1)\n}\n${inline("both()")}`,
    "parity.yaml": {
      settings: { source_extension: ".rs", test_suffix: "" },
      structure: [{ paths: { source: "src", test: "tests" }, rules: [{ "matched-coverage": { min: 90 } }] }],
      test: { runner: "cargo" },
    },
  });
  const { recorded } = await assertSameAsProcessPerFile(p);
  assert.deepEqual(recorded["src/half.rs"], { "src/half.rs": [1, 2, 4, 5, 6, 10, 11, 12] });
  assert.ok(recorded["src/whole.rs"]["src/half.rs"].includes(3));
  await assertSameTotalsAsOrdinaryRun(p);
  const { code, stdout } = await parity(p, "check");
  assert.match(stdout, /\| half\.rs +\| half\.rs +\| Y \| 88\.89% .*\| N +\|/);
  assert.match(stdout, /\| whole\.rs +\| whole\.rs +\| Y \| 100% .*\| Y +\|/);
  assert.match(stdout, /src\/half\.rs misses line 3\n +src\/whole\.rs covers line 3/);
  assert.equal(code, 1);
});

Deno.test("failures have their own output, stop the run unless it keeps going, and a hang times out", async () => {
  using p = crate({
    "tests/a.rs": '#[test] fn fails() { panic!("own words") }',
    "tests/b.rs": "#[test] fn exits() { std::process::exit(0) }",
    "tests/c.rs": "fn main() { small::one(); }",
    "tests/d.rs": "#[test] fn hangs() { loop { std::thread::park() } }",
  });
  p.write({ "Cargo.toml": `${p.read("Cargo.toml")}[[test]]\nname = "c"\nharness = false\n` });
  assert.deepEqual(outcomes(await record(p)), { "tests/a.rs": "fail" });
  const run = await record(p, { keepGoing: true, paths: ["tests/a.rs", "tests/b.rs", "tests/c.rs"] });
  assert.deepEqual(outcomes(run), { "tests/a.rs": "fail", "tests/b.rs": "error", "tests/c.rs": "pass" });
  assert.match(resultOf(run, "tests/a.rs").output, /own words/);
  assert.equal((await record(p, { paths: ["tests/d.rs"], timeout: 0.3 })).results[0].timedOutAfter, 0.3);
});

Deno.test("the lines of a library that no test links count as missed", async () => {
  using p = crate({
    "src/lib.rs": "pub fn one() -> i32 {\n  1\n}\npub mod apart {\n  pub fn two() -> i32 {\n    2\n  }\n}\n",
    "tests/lib.rs": "#[test] fn runs() { small::one(); }",
  });
  await record(p);
  assert.equal(JSON.parse(p.read(".parity/per-test/index.json")).sources["src/lib.rs"].executableLines, "1-3,5-7");
});
