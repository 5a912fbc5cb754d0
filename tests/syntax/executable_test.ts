import { equal } from "node:assert/strict";
import { codeKindOf } from "../../src/syntax/executable.ts";

Deno.test("In an unknown language, only whitespace is known not to execute", async () => {
  equal(await codeKindOf("a.rb", ""), "blank");
  equal(await codeKindOf("a.rb", "\ufeff \r\n\t"), "blank");
  equal(await codeKindOf("a.rb", "# note"), "executable");
});

Deno.test("A declaration file never executes", async () => {
  equal(await codeKindOf("a.d.ts", "export const a: number;"), "declarations");
  equal(await codeKindOf("a.pyi", "def f() -> int: ..."), "declarations");
});

Deno.test("A text past the size limit counts as executable", async () => {
  equal(await codeKindOf("a.ts", "type A = 1;".padEnd(2_000_000)), "declarations");
  equal(await codeKindOf("a.ts", "type A = 1;".padEnd(2_000_001)), "executable");
});

Deno.test("Deep nesting counts as executable, and leaves the parsers usable", async () => {
  const open = "(".repeat(20_000);
  const deep = `${open}1${")".repeat(20_000)}`;
  equal(await codeKindOf("a.ts", `type A = ${deep};`), "executable");
  equal(await codeKindOf("a.py", `a = ${deep}`), "executable");
  equal(await codeKindOf("a.rs", `const A: u8 = ${deep};`), "executable");
  equal(await codeKindOf("a.php", `<?php ${open}`), "executable");
  equal(await codeKindOf("a.py", "import a"), "declarations");
});
