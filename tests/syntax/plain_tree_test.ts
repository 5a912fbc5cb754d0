import assert from "node:assert/strict";
import { readPlainTree } from "../../src/syntax/plain_tree.ts";

Deno.test("a copy of tree-sitter's tree has roles and lines, and no comments or punctuation", async () => {
  const root = await readPlainTree("python", "a.py", "# 😀\nif a:\n    f(1, # one\n      2)\n");
  const two = root.subtree().find(({ text }) => text === "2");
  assert.deepEqual([two.slot, two.line, two.type], ["argument_list.1", 4, "integer"]);
  assert.equal(two.closest((node) => node.is("if_statement")).child("condition").name, "a");
  assert.deepEqual(root.subtree((node) => node.is("block")).map(({ type }) => type), [
    "module",
    "if_statement",
    "identifier",
  ]);
});

Deno.test("a copy of Babel's tree is in source order, and a name leaves out its type", async () => {
  const root = await readPlainTree("babel", "a.ts", "function f(a: number, b) { return `${a}x${b}`; }");
  assert.deepEqual(root.children[0].all("params").map(({ name }) => name), ["a", "b"]);
  const template = root.subtree().find((node) => node.is("TemplateLiteral"));
  assert.deepEqual(template.children.map(({ text }) => text), ["", "a", "x", "b", ""]);
});

Deno.test("text that is invalid, too deep or too long has no tree", async () => {
  for (const parser of ["babel", "python"]) {
    for (const text of ["f(", `a${" + a".repeat(1_001)}`, " ".repeat(2_000_001)]) {
      assert.equal(await readPlainTree(parser, "a.js", text), undefined);
    }
  }
});
