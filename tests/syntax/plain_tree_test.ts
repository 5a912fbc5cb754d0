import assert from "node:assert/strict";
import { readPlainTree, readTree } from "../../src/syntax/plain_tree.ts";

Deno.test("a copy of tree-sitter's tree has roles and lines, and no comments or punctuation", async () => {
  const root = await readPlainTree("python", "a.py", "# 😀\nif a:\n    f(1, # one\n      2)\n");
  const two = root.subtree().find(({ text }) => text === "2");
  assert.deepEqual([two.slot, two.line, two.type], ["argument_list.1", 4, "integer"]);
  assert.equal(two.statement.type, "expression_statement");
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

Deno.test("a copy with tokens sets comments apart, and ends a block at its last code", async () => {
  const { nodes, comments, hasError } = await readTree("python", "def f():\n  a = \\\n 1\n  # after\nb\n", "tokens");
  assert.deepEqual([comments.map(({ text }) => text), hasError], [["# after"], false]);
  const one = nodes.find(({ type }) => type === "integer");
  assert.deepEqual(one.parent.children.map(({ text }) => text), ["a", "=", "1"]);
  assert.equal(one.enclosing(["function_definition"]).childOfType("block").text, "a = \\\n 1");
  assert.equal(one.enclosing(["class_definition"]), undefined);
});

Deno.test("no depth of nesting overflows the copy", async () => {
  assert.equal(await readTree("python", `${"[".repeat(20_000)}${"]".repeat(20_000)}`, "tokens"), undefined);
});

Deno.test("a Go file needs no line break at its end", async () => {
  assert.equal((await readPlainTree("go", "a.go", "package a\ntype A int")).children.length, 2);
});
