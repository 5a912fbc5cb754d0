import assert from "node:assert/strict";
import { readTestFile } from "../../../src/vet/lint/test_file.ts";

const caseLines = (file) => file.names.nodes.filter(file.isCase).map(({ line }) => line);

Deno.test("a Python case starts at its decorators", async () => {
  const file = await readTestFile("test_a.py", "@mark\ndef test_a(): pass\ndef helper(): pass\ndef test_b(): pass\n");
  assert.deepEqual(caseLines(file), [1, 4]);
});

Deno.test("a JavaScript case is the function given to a test, and calls have their full names", async () => {
  const file = await readTestFile(
    "a.test.ts",
    `import { b } from "node:a";\nit.each([])("a", () => b());\ntest.beforeEach(() => globalThis.c());`,
  );
  assert.deepEqual(caseLines(file), [2]);
  assert.deepEqual(file.calls.map(({ node }) => file.callAt(node).name), [
    ...["it.each()", "it.each", "a.b", "test.beforeEach", "c"],
  ]);
});

Deno.test("other languages and broken text are not read", async () => {
  assert.equal(await readTestFile("a_test.go", "package a"), undefined);
  assert.equal(await readTestFile("test_a.py", "def ("), undefined);
});
