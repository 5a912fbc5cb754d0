import { deepEqual, ok } from "node:assert/strict";
import { hasOutliner, isCode, outlineOf } from "../../src/syntax/outline.ts";
import { expectNoUnits, namesIn } from "./outlining.ts";

Deno.test("An outline is plain JSON, and holds none of the file's code", async () => {
  const outline = await outlineOf("a.ts", `import "./b.ts";\nexport function tax() { return "hunter2" + env.RATE; }`);
  deepEqual(JSON.parse(JSON.stringify(outline)), outline);
  ok(!JSON.stringify(outline).includes("hunter2"));
  deepEqual([outline.references, outline.variables, outline.isOpen], [{ value: ["./b.ts"] }, ["RATE"], false]);
});

Deno.test("A BOM and CRLF give the same outline", async () => {
  const texts = { "a.ts": "function f() {\n  return `a\nb`;\n}\n", "a.py": "def f():\n  return '''a\nb'''\n" };
  for (const [path, text] of Object.entries(texts)) {
    deepEqual(await outlineOf(path, `\ufeff${text.replaceAll("\n", "\r\n")}`), await outlineOf(path, text));
  }
});

Deno.test("Ambiguous line breaks and undecodable bytes give no units, but keep the references", async () => {
  for (const odd of ["\r", "\u2028", "\ufffd"]) {
    const { units, references } = await outlineOf("a.js", `import "a"; /* ${odd} */`);
    deepEqual([units, references], [[], { value: ["a"] }]);
  }
});

Deno.test("A file past the limits of size or nesting has no units", async () => {
  await expectNoUnits("a.js", [" ".repeat(2_000_001), `a${".b".repeat(1_001)}`, "[".repeat(50_000)]);
  await expectNoUnits("a.py", [`a${".b".repeat(1_001)}`]);
  deepEqual(await namesIn("a.py", `def f(): a${".b".repeat(900)}`), ["f"]);
  deepEqual(await namesIn("a.js", `const f = () => a${".b".repeat(900)}`), ["f"]);
});

Deno.test("A language without a parser has variables, and nothing else", async () => {
  const { units, variables, isOpen } = await outlineOf("a.rb", `ENV["port"]`);
  deepEqual([units, variables, isOpen], [[], ["port"], false]);
  deepEqual(["a.tsx", "a.rs", "a.rb", "a.json"].map(hasOutliner), [true, true, false, false]);
  deepEqual(["a.tsx", "a.rb", "a.json"].map(isCode), [true, true, false]);
});
