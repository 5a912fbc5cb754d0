import assert from "node:assert/strict";
import { observe } from "../sightings.ts";
import { denoProject, PASSING } from "./projects.ts";

Deno.test("a pass leaves its lines and what it loaded, and a failure the latter alone", async () => {
  using p = denoProject({ "test/one.test.ts": PASSING, "test/two.test.ts": PASSING.replace("one()", "one().a.b") });
  const { seen, shared, results } = await observe(p, { keepGoing: true });
  assert.deepEqual(results.map(({ outcome }) => outcome), ["pass", "fail"]);
  assert.deepEqual(seen["test/one.test.ts"].entered, { "src/one.ts": [1] });
  assert.deepEqual(seen["test/two.test.ts"].unmeasured, ["src/one.ts", "test/two.test.ts"]);
  assert.ok(shared.files.includes("deno.json"));
});
