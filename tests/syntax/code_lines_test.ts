import assert from "node:assert/strict";
import { codeLinesOf } from "../../src/syntax/code_lines.ts";

Deno.test("blank lines and whole-line comments are not code, and whatever might be code is", () => {
  const comments = ["", "  // a", "# a", "/**", " * a", " */"];
  const code = ["a(); // b", "#[A]", "#count++", "*p = 1", "/* a */ b(); /* c */", "/* never closed"];
  for (const ending of ["\n", "\r\n"]) {
    assert.deepEqual(codeLinesOf([...comments, ...code].join(ending)), [7, 8, 9, 10, 11, 12]);
  }
});
