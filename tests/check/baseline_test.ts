import assert from "node:assert/strict";
import { BaselineRecorder, readBaseline } from "../../src/check/baseline.ts";
import { project } from "../project.ts";

const share = (covered, executable) => ({ score: 100 * covered / executable, missed: executable - covered });

Deno.test("a baseline is sorted, and tolerates its failures until they get worse", () => {
  using p = project();
  const recorder = new BaselineRecorder();
  recorder.tolerates("b", "cov", share(5, 10));
  recorder.tolerates("b", "cov", share(6, 10));
  recorder.tolerates("a", "test-exists", {});
  recorder.tolerates("a", "size", { score: -9 });
  recorder.toleratesGlobal(60);
  recorder.write(p.path("ci/baseline.json"));
  const sources = { a: { size: { score: -9 }, "test-exists": {} }, b: { cov: { score: 50, missed: 5 } } };
  assert.equal(p.read("ci/baseline.json"), `${JSON.stringify({ version: 1, global: 60, sources }, null, 4)}\n`);

  const { tolerates, toleratesGlobal } = readBaseline(p.path("ci/baseline.json"));
  for (const same of [share(5, 10), share(4, 9), share(12, 20)]) assert.ok(tolerates("b", "cov", same));
  for (const worse of [share(4, 10), share(105, 210), {}]) assert.ok(!tolerates("b", "cov", worse));
  assert.deepEqual([-9, -10].map((score) => tolerates("a", "size", { score })), [true, false]);
  assert.deepEqual([{}, share(0, 1)].map((failure) => tolerates("a", "test-exists", failure)), [true, false]);
  assert.deepEqual([60, 59].map(toleratesGlobal), [true, false]);
  assert.deepEqual([tolerates("b", "test-exists", {}), tolerates("new", "cov", share(7, 10))], [false, false]);
  assert.deepEqual(["a", "b"].map((source) => tolerates(source, "matched-coverage", share(1, 10))), [true, false]);
});

Deno.test("no baseline tolerates nothing, and a damaged one is refused", () => {
  using p = project({
    newer: { version: 2, sources: {} },
    typed: { version: 1, sources: { a: { cov: "40" } } },
    merged: "<<<<<<<",
  });
  assert.equal(readBaseline(p.path("gone")).toleratesGlobal(100), false);
  for (const name of p.list()) {
    assert.throws(() => readBaseline(p.path(name)), { message: /^Cannot read /, hint: /--update-baseline/ });
  }
});

Deno.test("an update clears what a killed one left", () => {
  using p = project({ "known.json.tmp-0123456789ab": "{" });
  new BaselineRecorder().write(p.path("known.json"));
  assert.deepEqual(p.list(), ["known.json"]);
});
