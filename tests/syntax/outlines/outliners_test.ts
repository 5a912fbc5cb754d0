import { deepEqual } from "node:assert/strict";
import { outlineOf } from "../../../src/syntax/outline.ts";

Deno.test("Every language outlines an empty file, and the coarse ones are always open", async () => {
  for (const extension of ["ts", "py", "php", "go", "rs", "java", "cs"]) {
    const { units, isCoarse, isOpen } = await outlineOf(`a.${extension}`, "");
    const expected = ["rs", "java", "cs"].includes(extension);
    deepEqual([units.length, isCoarse, isOpen], [1, expected, expected], extension);
  }
});
