import assert from "node:assert/strict";
import { availableLane, LANES } from "../../src/generate/lanes.ts";

Deno.test("a lane is validated against the enum, and sast, dast and fuzz are refused as not implemented", () => {
  assert.deepEqual(LANES.toSorted(), ["dast", "functional", "fuzz", "mutation", "sast"]);
  assert.deepEqual(["functional", "mutation"].map(availableLane), ["functional", "mutation"]);
  for (const lane of ["sast", "dast", "fuzz"]) {
    assert.throws(() => availableLane(lane), { message: `The lane "${lane}" is not implemented` });
  }
  assert.throws(() => availableLane("unit"), {
    message: 'There is no lane "unit"',
    hint: "Use functional or mutation.",
  });
});
