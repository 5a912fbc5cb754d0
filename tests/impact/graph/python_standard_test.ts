import { deepEqual } from "node:assert/strict";
import { isStandardModule } from "../../../src/impact/graph/python_standard.ts";

Deno.test("The standard modules are those of any recent Python", () => {
  deepEqual(["abc", "zoneinfo", "distutils", "annotationlib", "yaml", ""].map(isStandardModule), [
    true,
    true,
    true,
    true,
    false,
    false,
  ]);
});
