import { deepEqual } from "node:assert/strict";
import { parseScript } from "../../src/syntax/babel.ts";
import { asNode, childOf, childrenOf, nameOf, stringOf } from "../../src/syntax/script_nodes.ts";
import { namesIn } from "./outlining.ts";

async function expressionIn(text) {
  return childOf(childrenOf(asNode(await parseScript("a.js", `(${text})`)), "body")[0], "expression");
}

Deno.test("Only a constant string has a value", async () => {
  const nodes = await Promise.all(["'a'", "`b\\x21`", "`${c}`", "d"].map(expressionIn));
  deepEqual(nodes.map(stringOf), ["a", "b!", undefined, undefined]);
});

Deno.test("A name is read with up to three members", async () => {
  const nodes = await Promise.all(["a?.b['c']", "import.meta.url", "a.b.c.d.e.f", "f().g", "1"].map(expressionIn));
  deepEqual(nodes.map((node) => nameOf(node)), ["a.b.c", "import.meta.url", "c.d.e.f", "g", ""]);
  deepEqual(await namesIn("a.js", "class A { #b() {} }"), ["A.#b"]);
});
