import assert from "node:assert/strict";
import { history } from "../../src/impact/history.ts";
import { ingest } from "../../src/impact/ingest.ts";
import { till } from "../till.ts";

Deno.test("history can be narrowed to the flaky or the slowest tests", async () => {
  using p = till();
  for (const status of ["pass", "fail"]) {
    const results = [["a", "pass", 1], ["b", status, 2], ["c", "fail", 3]].map(([test, status, durationMs]) => ({
      test,
      status,
      durationMs,
    }));
    await ingest({ config: p.config, source: { version: 1, runId: status, revision: "abc", results } });
  }
  const names = (options) => history({ config: p.config, ...options }).tests.map(({ test }) => test).join("");
  assert.deepEqual([{}, { flaky: true }, { slowest: 2 }].map(names), ["abc", "b", "cb"]);
});
