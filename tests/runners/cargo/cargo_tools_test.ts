import assert from "node:assert/strict";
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
