import assert from "node:assert/strict";
import { isInType, readScript } from "../../../../src/vet/preflight/javascript/script.ts";

Deno.test("a name's uses are those of its own scope, and a type is told from a value", async () => {
  const script = await readScript("a.tsx", "const A = 1; f(A as A, <A />, x.A, { A: 1 }, x[A], (A) => A);");
  const name = script.names.nodes.find((node) => node.is("Identifier"));
  assert.deepEqual(script.usesOf(name).map(isInType), [false, true, false, false]);
  assert.equal(await readScript("a.ts", "("), undefined);
});
