import assert from "node:assert/strict";
import { COMPUTED, readExportedLiteral } from "../../src/syntax/literals.ts";

const read = (text) => readExportedLiteral("config.ts", text);

Deno.test("literals are read through constants, spreads and casts", async () => {
  const text = `const base = { a: -1, "b": [null, true, "x"] } as const; export const n = 2;
    export default { ...base, ...unknown, n, 100: 3, [key]: 4, method() {} } satisfies Config`;
  assert.deepEqual(await read(text), { a: -1, b: [null, true, "x"], n: 2, 100: 3 });
});

Deno.test("a call merges its objects, and a function stands for what it returns", async () => {
  const merged = "export default merge(imported, { a: { b: 1 } }, define(() => ({ a: { c: 2 } })))";
  assert.deepEqual(await read(merged), { a: { b: 1, c: 2 } });
  assert.deepEqual(await read("module.exports = async function () { go(); return { a: 1 }; }"), { a: 1 });
});

Deno.test("what only running would tell is marked", async () => {
  const text = "const a = a; let b = 1; other.x = 1; export default [a, b, Number(1), ci ? 1 : 2, -b]";
  assert.deepEqual(await read(text), Array(5).fill(COMPUTED));
  assert.equal(await read("export default {"), undefined);
});
