import { deepEqual } from "node:assert/strict";
import { contains, partsOf, readSyntaxTree } from "../../src/syntax/tree_sitter.ts";

const typesIn = (root) => partsOf(root).map((node) => node.type);

Deno.test("Grammars load side by side, and parts leave out comments", async () => {
  const found = await Promise.all([
    readSyntaxTree("go", "// note\npackage a\n", typesIn),
    readSyntaxTree("rust", "/* note */ use a;", typesIn),
    readSyntaxTree("go", "type A int\n", typesIn),
  ]);
  deepEqual(found, [["package_clause"], ["use_declaration"], ["type_declaration"]]);
  deepEqual(partsOf(null), []);
});

Deno.test("A type is found at any depth", async () => {
  const read = (root) => [contains(root, ["lambda"]), contains(root, ["call"])];
  deepEqual(await readSyntaxTree("python", "a = [[lambda: 1]]", read), [true, false]);
});
