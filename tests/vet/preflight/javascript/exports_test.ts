import assert from "node:assert/strict";
import { exportsOf } from "../../../../src/vet/preflight/javascript/exports.ts";
import { readScript } from "../../../../src/vet/preflight/javascript/script.ts";

const read = async (text) => exportsOf(await readScript("a.ts", text));

Deno.test("an ES module's exports include its types, patterns and re-exports", async () => {
  const { named, stars } = await read(`export const a: T = 1, [b] = x; export interface C {} export default f;
    export { a as "d" }; export { e } from "m"; export * as g from "m"; export * from "n";`);
  assert.deepEqual([[...named.keys()], stars], [["a", "b", "C", "default", "d", "e", "g"], ["n"]]);
  assert.deepEqual(named.get("e"), { module: "m", member: "e" });
});

Deno.test("a CommonJS module's exports are read where they are spelled out", async () => {
  const { named, whole } = await read(`module.exports = { a }; module.exports.b = exports.c = exports.x;
    Object.defineProperty(exports, "d", {}); if (require.main === module) {}`);
  assert.deepEqual([[...named.keys()], whole.text], [["b", "c", "d"], "{ a }"]);
});

Deno.test("a module that may export more than it shows has no known exports", async () => {
  const open = [
    ...["f()", "export = a", "exports[a] = 1", "fill(exports)", "wrap(module)", "if (a) module.exports = b"],
    ...["module.exports = a; module.exports = b", "export const a = 1; exports.b = 2"],
  ];
  for (const text of open) assert.equal(await read(text), undefined, text);
});
