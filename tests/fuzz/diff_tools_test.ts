// Only git writes a diff, so what is damaged here is the files that it compares.
import assert from "node:assert/strict";
import { changesSince } from "../../src/system/git.ts";
import { startBranch } from "../git.ts";
import { project } from "../project.ts";
import { drawn, fc } from "../property.ts";

const LOOKALIKES = [
  "diff --git a/a b/a",
  "@@ -1 +9,9 @@",
  "Binary files a and b differ",
  "\\ No newline",
  "a\r@@ +7",
  "",
];
const name = fc.string({ unit: fc.constantFrom(..."ab \n\t\"'\\:-@é*"), minLength: 1, maxLength: 6 });
const lines = fc.array(fc.constantFrom(...LOOKALIKES), { minLength: 1, maxLength: 4 });

Deno.test("a diff gives each file its own new lines, however its name and its text resemble a diff", () => {
  for (const files of drawn(fc.uniqueArray(fc.tuple(name, lines), { selector: ([name]) => name, minLength: 8 }), 3)) {
    using p = project(Object.fromEntries(files.map(([name]) => [name, "first\nlast\n"])));
    startBranch(p.root);
    p.write(Object.fromEntries(files.map(([name, added]) => [name, `first\n${added.join("\n")}\nlast\n`])));
    assert.deepEqual(
      changesSince(p.root, "main"),
      new Map(files.map(([name, added]) => [name, [[2, added.length + 1]]])),
    );
  }
});
