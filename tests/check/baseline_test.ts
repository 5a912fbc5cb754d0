import assert from "node:assert/strict";
import { BaselineRecorder, readBaseline } from "../../src/check/baseline.ts";
import { project } from "../project.ts";

Deno.test("a baseline is sorted, and tolerates its failures until they get worse", () => {
  using p = project();
  const recorder = new BaselineRecorder();
  for (const failure of [["b", "cov", 40], ["b", "cov", 50], ["a", "test-exists"], ["a", "cov", 0]]) {
    recorder.tolerates(...failure);
  }
  recorder.toleratesGlobal(60);
  recorder.write(p.path("ci/baseline.json"));
  const sources = { a: { cov: 0, "test-exists": null }, b: { cov: 40 } };
  assert.equal(p.read("ci/baseline.json"), `${JSON.stringify({ version: 1, global: 60, sources }, null, 4)}\n`);

  const baseline = readBaseline(p.path("ci/baseline.json"));
  assert.deepEqual([40, 45, 39.99, undefined].map((score) => baseline.tolerates("b", "cov", score)), [
    true,
    true,
    false,
    false,
  ]);
  assert.deepEqual([60, 59].map(baseline.toleratesGlobal), [true, false]);
  assert.deepEqual([baseline.tolerates("b", "test-exists"), baseline.tolerates("new", "cov", 79)], [false, false]);
  assert.deepEqual(["a", "b"].map((source) => baseline.tolerates(source, "matched-coverage", 10)), [true, false]);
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
