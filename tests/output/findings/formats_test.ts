import assert from "node:assert/strict";
import { FINDING_FORMATS } from "../../../src/output/findings/formats.ts";
import { VERDICT } from "./verdict.ts";

Deno.test("each name leads to its own format", () => {
  const openings = Object.entries(FINDING_FORMATS).map(([name, format]) => [name, format(VERDICT).slice(0, 2)]);
  assert.deepEqual(Object.fromEntries(openings), { github: "::", markdown: "##", junit: "<?", gitlab: "[\n" });
});
