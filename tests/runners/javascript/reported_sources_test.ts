import assert from "node:assert/strict";
import { measurementOf } from "../../../src/runners/javascript/reported_sources.ts";

Deno.test("a source that ran as two scripts gets both sets of lines, and one outside the project is dropped", () => {
  const sources = [
    { path: "/app/a.js", executable: [1, 2, 3], covered: [1] },
    { path: "/app/a.js", executable: [1, 2, 3], covered: [3] },
    { path: "/app/types.js", executable: [], covered: [] },
    { path: "/other/b.js", executable: [1], covered: [1] },
  ];
  assert.deepEqual(Object.fromEntries(measurementOf(sources, "/app")), {
    "a.js": { executableCount: 3, executable: [1, 3], covered: [1, 1, 3, 3] },
    "types.js": { executableCount: 0, executable: [], covered: [] },
  });
});
