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
