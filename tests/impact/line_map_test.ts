import assert from "node:assert/strict";
import { linesOf, listLines } from "../../src/coverage/lines.ts";
import { LineMap } from "../../src/impact/line_map.ts";
import { revisionOf } from "../../src/impact/revision.ts";
import { outlineOf } from "../../src/syntax/outline.ts";
import { fc, holds } from "../property.ts";
import { PRICE } from "../till.ts";

function marked(text, name) {
  const numbers = (pattern) => linesOf(text.split("\n").flatMap((line, index) => pattern.test(line) ? index + 1 : []));
  const executable = numbers(/\/\/>/);
  return { executableCount: listLines(executable).length, executable, covered: numbers(new RegExp(`//>.* ${name}`)) };
}

async function carried(after, name, { before = PRICE, vary = (lines) => lines } = {}) {
  const map = new LineMap(revisionOf(await outlineOf("a.js", before), await outlineOf("a.js", after)));
  return map.carry(vary(marked(before, name)), vary(marked(after, "nobody")));
}

Deno.test("comments anywhere, and new statements in other functions, move a test's lines exactly", () =>
  holds(fc.asyncProperty(fc.array(fc.nat(10)), fc.nat(3), async (places, added) => {
    const lines = PRICE.replace("  return n *", `${"  n++; //> tax\n".repeat(added)}  return n *`).split("\n");
    for (const place of places) lines.splice(place, 0, place % 2 ? "// note" : "");
    const after = lines.join("\n");
    assert.deepEqual(await carried(after, "ship"), marked(after, "ship"));
  })));

Deno.test("reformatted code is in doubt only for the tests that ran it", async () => {
  const after = PRICE.replace("return n + 1; //> ship", "return n + //> ship\n 1; //> ship");
  assert.deepEqual([await carried(after, "ship"), await carried(after, "tax")], [undefined, marked(after, "tax")]);
});

Deno.test("where a tool counts comment lines, one that moves is carried and a new one is in doubt", async () => {
  const before = PRICE.replace("  return n + 1", "  //> ship\n  return n + 1");
  assert.deepEqual(await carried(`\n${before}`, "ship", { before }), marked(`\n${before}`, "ship"));
  assert.deepEqual([await carried(before, "ship"), await carried(PRICE, "ship", { before })], [undefined, undefined]);
});

Deno.test("a line that becomes executable is in doubt, and a mere count is enough to carry", async () => {
  assert.equal(await carried(PRICE.replace("ship(n) {", "ship(n) { //>"), "ship"), undefined);
  const vary = (lines) => ({ ...lines, executable: undefined });
  assert.deepEqual((await carried(`\n${PRICE}`, "ship", { vary })).covered, [2, 2, 7, 7]);
});
