import { equal } from "node:assert/strict";
import { parseScript } from "../../src/syntax/babel.ts";

const expressionIn = async (path, text) => (await parseScript(path, text))?.body[0].expression.type;

Deno.test("The extension decides between casts and JSX", async () => {
  equal(await expressionIn("a.mts", "<A> b"), "TSTypeAssertion");
  equal(await expressionIn("a.tsx", "<A /> as B"), "TSAsExpression");
  equal(await expressionIn("a.js", "<A />"), "JSXElement");
});

Deno.test("Invalid text, and text nested too deeply, give no program", async () => {
  equal(await parseScript("a.js", "a as B"), undefined);
  equal(await parseScript("a.js", "[".repeat(50_000) + "]".repeat(50_000)), undefined);
});

Deno.test("Both kinds of decorators parse, as do a declaration file and a CommonJS return", async () => {
  const texts = {
    "a.ts": "@a export class B { c(@d e) {} }",
    "a.js": "export @a class B { @c accessor d }",
    "a.d.ts": "export const a: 1;",
    "a.cjs": "return",
  };
  for (const [path, text] of Object.entries(texts)) equal((await parseScript(path, text))?.body.length, 1, text);
});
