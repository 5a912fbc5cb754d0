import { deepEqual, equal, ok } from "node:assert/strict";
import { copyTree, enclosing } from "../../../src/syntax/outlines/tree.ts";
import { readSyntaxTree } from "../../../src/syntax/tree_sitter.ts";

const treeOf = (text) => readSyntaxTree("python", text, (root) => copyTree(root, text));

Deno.test("The copy sets comments apart, and ends a block at its last code", async () => {
  const { nodes, comments, hasError } = await treeOf("def f():\n  a = \\\n 1\n  # after\nb\n");
  deepEqual([comments.map(({ text }) => text), hasError], [["# after"], false]);
  const one = nodes.find(({ type }) => type === "integer");
  deepEqual(one.parent.children.map(({ text }) => text), ["a", "=", "1"]);
  equal(enclosing(one, ["function_definition"]).child("block").text, "a = \\\n 1");
  equal(enclosing(one, ["class_definition"]), undefined);
});

Deno.test("Any depth of nesting is copied and measured", async () => {
  ok((await treeOf(`${"[".repeat(20_000)}${"]".repeat(20_000)}`)).depth > 20_000);
});
