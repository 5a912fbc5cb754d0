import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { CLAIM, SCHEMA } from "../../src/execution/manifest_schema.ts";

Deno.test("a claim sorts nothing and scans only the running jobs and the open lanes", () => {
  using database = new DatabaseSync(":memory:");
  database.exec(SCHEMA);
  const steps = database.prepare(`EXPLAIN QUERY PLAN ${CLAIM}`).all({ worker: 1, room: 1 }).map(({ detail }) => detail);
  assert.ok(steps.some((step) => step.includes("home_lanes")));
  assert.deepEqual(steps.filter((step) => /SCAN|TEMP/.test(step) && !/running_jobs|open_lanes/.test(step)), []);
});
