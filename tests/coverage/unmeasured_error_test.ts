import assert from "node:assert/strict";
import { readReportSet } from "../../src/coverage/report_set.ts";
import { UnmeasuredError } from "../../src/coverage/unmeasured_error.ts";
import { project } from "../project.ts";

Deno.test("a damaged report set is known by its class to need a new run", () => {
  using p = project({ "set/index.json": "{" });
  assert.throws(() => readReportSet(p.path("set"), p.root), UnmeasuredError);
});
