import assert from "node:assert/strict";
import { OutputTail } from "../../../src/execution/output_tail.ts";
import { cargoRunner } from "../../../src/runners/cargo/cargo.ts";
import { casesIn, isCutShort } from "../../../src/runners/cargo/libtest.ts";
import { contextOf } from "../results.ts";
import { crate } from "./shop.ts";

Deno.test("inline tests belong to the file that declares them, and the user's filter holds", async () => {
  using p = crate({
    "src/lib.rs": '#[path = "odd [name].rs"] mod a;\nmod b;\nmod c { #[test] fn chosen() {} #[test] fn other() {} }',
    "src/odd [name].rs": "#[test]\nfn chosen() {\n  crate::b::two();\n}\n",
    "src/b.rs": "pub fn two() -> i32 {\n  2\n}\n#[test] fn other() {}",
  });
  const [lines, cases] = [{}, {}];
  const context = {
    ...contextOf(p, { args: ["--", "chosen", "--test-threads", "1"] }),
    measured: (test, files) => lines[test] = files.get("src/b.rs").covered,
  };
  const runner = await cargoRunner.open({ ...context, observed() {}, notice() {} });
  const finished = (result) => cases[result.test] = result.cases.map(({ name }) => name);
  for (const batch of await runner.plan(runner.tests, 1)) await batch.run({ ...context, started() {}, finished });
  assert.deepEqual(cases, { "src/lib.rs": ["c::chosen"], "src/odd [name].rs": ["a::chosen"] });
  assert.deepEqual(lines, { "src/lib.rs": [], "src/odd [name].rs": [1, 3] });
});

Deno.test("a binary that exits early is cut short, even if the start of its output is lost", () => {
  const tail = new OutputTail(100);
  tail.push(new TextEncoder().encode(`running 99 tests\n${"test a ... ok\n".repeat(50)}`));
  assert.deepEqual([tail.text(), `${tail.text()}test result: ok.`, "test a ... ok"].map(isCutShort), [
    true,
    false,
    false,
  ]);
});

Deno.test("what a failed test printed is not read as cases", () => {
  const stdout =
    "test a - should panic ... ok\ntest b ... ignored, why\ntest c ... FAILED\n\nfailures:\ntest d ... ok\n";
  assert.deepEqual(casesIn(stdout).map(({ name, outcome }) => `${name} ${outcome}`), ["a pass", "b skip", "c fail"]);
});
