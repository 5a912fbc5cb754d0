import assert from "node:assert/strict";
import { ingest } from "../../src/impact/ingest.ts";
import { recordedTill, testOf } from "../till.ts";

Deno.test("with nothing changed, the set is not even written again", async () => {
  using p = await recordedTill();
  const written = () => Deno.statSync(p.path(".parity/per-test/index.json")).mtime;
  const [before, bytes] = [written(), p.bytes()];
  const { ran, skipped, check } = await p.run({ affected: true, check: true });
  assert.deepEqual([ran, skipped.tests.length, check.passed, written()], [[], 3, true, before]);

  p.remove(`.parity/per-test/${Object.keys(bytes)[1]}`);
  assert.deepEqual([(await p.run({ affected: true })).ran, p.bytes()], [[], bytes]);
  await ingest({
    config: p.config,
    source: { version: 1, runId: "r", results: [{ test: testOf("tax"), status: "fail" }] },
  });
  assert.deepEqual((await p.run({ affected: true })).ran, ["tax"]);
});

Deno.test("a test that always runs keeps a project from settling", async () => {
  using p = await recordedTill({ config: { impact: { always: [testOf("ship")] } } });
  for (const _ of [1, 2]) assert.deepEqual((await p.run({ affected: true })).ran, ["ship"]);
});

Deno.test("with nothing changed, what a killed run left beside the set is still cleared", async () => {
  using p = await recordedTill();
  p.write({ ".parity/per-test.parity-lock": "", ".parity/per-test.tmp-0123456789ab/reports/a.json": "" });
  assert.deepEqual((await p.run({ affected: true })).ran, []);
  assert.deepEqual(p.list(".parity").filter((name) => name.startsWith("per-test")), ["per-test"]);
});
