import assert from "node:assert/strict";
import { mutantsOf } from "../../../../src/syntax/mutation/mutants.ts";
import { changes } from "../kit.ts";

Deno.test("types, imports, directives, keys, logs and the wording of errors are left alone", async () => {
  const text = `"use strict";
    import a from "a" with { type: "json" }; export * from "b"; export { c as "d" } from "c";
    type T = 1 | "x"; enum E { A = 1 } declare const k = 1;
    const r = require("r"), { "k": v } = o["k"], u = void 0, j = <a b="c" />, t = tag\`x\`;
    console.debug("x" + 1); exports.a = a;
    @mark("x") class A extends B { "m" = n; constructor() { super(); throw new TypeError("no " + a); } }
    () => void a;`;
  assert.deepEqual(await changes("a.tsx", text), []);
});

Deno.test("code within TypeScript's own syntax is mutated", async () => {
  assert.deepEqual(await changes("a.ts", "namespace N { x = [{ a }, []] as const; y = () => z! }"), [
    ...["[{ a }, []] → []", "{ a } → {}", '[] → ["mutated"]', "z! → undefined"],
  ]);
});

Deno.test("an arrow's expression is a statement, and a default runs with its function", async () => {
  const mutants = await mutantsOf("a.ts", "const f = (a = 1) =>\n  true;\nx = a ? b : c");
  assert.deepEqual(mutants.map(({ statementLine, body }) => [statementLine, body]), [
    ...[[1, [2, 2]], [2, [2, 2]], [3, undefined], [3, undefined]],
  ]);
});
