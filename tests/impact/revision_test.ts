import assert from "node:assert/strict";
import { revisionOf, showsCalls, wasEntered } from "../../src/impact/revision.ts";
import { outlineOf } from "../../src/syntax/outline.ts";

const TEXT =
  "const k = 1;\nfunction outer() {\n  const inner = () => {\n    return 1;\n  };\n  return 2;\n}\nfunction empty() {}\n";
const revise = async (text, path = "a.ts") => revisionOf(await outlineOf(path, TEXT), await outlineOf(path, text));

Deno.test("a revision names the outermost changed functions, or says why it reaches every loader", async () => {
  const bodies = async (from, to) => (await revise(TEXT.replace(from, to))).changed.map(({ before }) => before.body);
  assert.deepEqual(await bodies("return 1", "return 3"), [[3, 5]]);
  assert.deepEqual(await bodies(/return \d/g, "return 3"), [[2, 7]]);
  assert.deepEqual(await bodies("const k", "// note\nconst  k"), []);
  assert.equal((await revise(TEXT.replace("k = 1", "k = 2"))).widened, "changed outside its function bodies");
  assert.equal((await revise(`${TEXT}}`)).widened, "changed and cannot be parsed");
  assert.equal((await revise(TEXT, "a.rb")).widened, "changed");
  const { widened, hasNewTypes } = await revise(`${TEXT}interface A {}`);
  assert.deepEqual([widened, hasNewTypes], [undefined, true]);
});

Deno.test("a covered statement or a traced call is an entry, and an empty or ignored function shows none", async () => {
  const [, outer, , empty] = (await outlineOf("a.ts", TEXT)).units;
  const entries = [[[1, 2], []], [[6, 6], []], [[], [2, 2]]].map(([covered, traced]) =>
    wasEntered(outer, covered, traced)
  );
  assert.deepEqual(entries, [false, true, true]);
  assert.deepEqual([showsCalls(outer, [1, 8]), showsCalls(outer, [6, 6]), showsCalls(empty, [1, 8])], [
    true,
    false,
    false,
  ]);
});
