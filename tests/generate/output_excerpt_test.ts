import assert from "node:assert/strict";
import { outputExcerpt } from "../../src/generate/output_excerpt.ts";

Deno.test("output loses its colour, times and keys, and is cut to its start and its end", () => {
  const redact = (text) => text.replace("KEY", "?");
  assert.equal(outputExcerpt("\x1b[31m4 != 5 KEY\x1b[0m\n1 failed in 0.03s", redact, 99), "4 != 5 ?\n1 failed");
  assert.equal(outputExcerpt("abcKEY------last", redact, 8), "abc?\n…\nlast");
});
