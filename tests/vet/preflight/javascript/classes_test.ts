import assert from "node:assert/strict";
import { classMembers, staysAsMade } from "../../../../src/vet/preflight/javascript/classes.ts";
import { readScript } from "../../../../src/vet/preflight/javascript/script.ts";

const membersOf = async (body) =>
  classMembers((await readScript("a.ts", `class A { ${body} }`)).names.root.children[0]);

Deno.test("a class has its methods, fields and parameter properties", async () => {
  const body = "static s() {} f = 1; #p; constructor(private q = 1) { this.r(); } [Symbol.iterator]() { return this; }";
  assert.deepEqual(await membersOf(body), { statics: ["s"], instance: ["f", "constructor", "q"] });
});

Deno.test("a class that may gain members has none that are known", async () => {
  const open = ["[name]() {}", "@bound m() {}", "[key: string]: any", "constructor() { return proxy; }"];
  for (const body of [...open, "m() { Object.assign(this, a); }", "m() { this[a] = 1; }"]) {
    assert.equal(await membersOf(body), undefined, body);
  }
});

Deno.test("a value stays as it was made until other code gets hold of it", async () => {
  const stays = async (code) => {
    const script = await readScript("a.ts", `const A = 1; ${code}`);
    return staysAsMade(script, script.names.nodes.find((node) => node.is("Identifier")));
  };
  const harmless =
    "new A(); A!.m(A.n as A); vi.spyOn(A.prototype); const { b } = A; module.exports = { A }; export { A }";
  assert.equal(await stays(harmless), true);
  for (const code of ["mix(A)", "mix(A.prototype)", "A[key] = 1", "const B = A"]) {
    assert.equal(await stays(code), false, code);
  }
});
