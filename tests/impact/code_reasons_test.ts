import assert from "node:assert/strict";
import { codeReason } from "../../src/impact/code_reasons.ts";
import { LineMap } from "../../src/impact/line_map.ts";
import { revisionOf, widenedBy } from "../../src/impact/revision.ts";
import { outlineOf } from "../../src/syntax/outline.ts";
import { PRICE } from "../till.ts";

const EXECUTABLE = [1, 1, 3, 3, 6, 6, 9, 9];
const BODY = PRICE.replace("n * RATE", "n * 3");

/** The reason for a test that has the given edges and facts, and that by default executed only `ship`. */
async function reason(
  after,
  words,
  { covered = [1, 1, 6, 6], executable = EXECUTABLE, entered = [], ...context } = {},
) {
  const has = words.split(" ");
  const revision = after
    ? revisionOf(await outlineOf("a.ts", PRICE), await outlineOf("a.ts", after))
    : widenedBy("is new");
  const change = { name: "a.ts", kind: after ? "edited" : "added", revision, lineMap: () => new LineMap(revision) };
  const evidence = {
    is: (fact) => has.includes(fact),
    has: (path, ...kinds) => path === (after ? "a.ts" : "b.ts") && kinds.some((kind) => has.includes(kind)),
    linesIn: () => covered ? { covered, executable } : undefined,
    enteredIn: () => entered,
  };
  const known = { test: "a_test.ts", isTest: () => false, importersOf: () => [], measurable: () => EXECUTABLE };
  return codeReason(change, evidence, { ...known, ...context }) ?? "none";
}

Deno.test("a function's body reaches those that entered it, and those for whom coverage cannot tell", async () => {
  assert.equal(await reason(BODY, "loaded"), "none");
  assert.equal(await reason(BODY, "loaded", { covered: [3, 3] }), "executed tax() in a.ts, which changed");
  assert.match(await reason(BODY, "loaded", { entered: [2, 2] }), /^executed tax/);
  const blind = [
    ["loaded unmeasured", {}],
    ["loaded hides-calls", {}],
    ["loaded filters-files", { covered: [] }],
    ["imported", { covered: null }],
    ["loaded", { executable: [1, 1, 6, 6] }],
    ["loaded modules", { covered: null, measurable: () => undefined }],
  ];
  for (const [words, more] of blind) {
    assert.match(await reason(BODY, words, more), /coverage cannot show whether it executed tax/, words);
  }
  const sure = [["loaded hides-calls calls", {}], ["loaded filters-files", {}], ["imported modules unmeasured", {}], [
    "loaded modules",
    { covered: null },
  ]];
  for (const [words, more] of sure) assert.equal(await reason(BODY, words, more), "none", words);
});

Deno.test("types reach only a runner that checks them", async () => {
  const typed = `${PRICE}interface A {}`;
  assert.deepEqual([await reason(typed, "loaded"), await reason(typed, "types")], ["none", "none"]);
  for (const words of ["loaded", "types"]) {
    assert.match(await reason(typed, `${words} checks-types`), /checks the types/);
  }
});

Deno.test("a test that looks at text is reached by any edit, and one that looks at stacks by moved lines", async () => {
  assert.match(await reason(BODY, "loaded reads-source"), /text of functions/);
  assert.match(await reason(BODY, "loaded inspects-source"), /line numbers/);
  assert.equal(await reason(BODY, "loaded inspects-source reads"), "none");
  assert.match(await reason(`\n${PRICE}`, "loaded inspects-source reads"), /line numbers/);
});

Deno.test("a file that a test is not known to load reaches it through a new import, setup or a computed name", async () => {
  const constant = PRICE.replace("= 2", "= 3");
  assert.equal(await reason(undefined, "loaded", { importersOf: () => ["b.ts"] }), "would now load a.ts, through b.ts");
  assert.match(await reason(constant, "implied"), /^may load a.ts as setup, which changed outside/);
  assert.match(await reason(BODY, "open", { measurable: () => undefined }), /by a name that is not in its code/);
  assert.match(await reason(undefined, "open modules"), /which is new/);
  assert.equal(await reason(undefined, "open", { isTest: () => true }), "none");
  assert.deepEqual([await reason(constant, "open modules"), await reason(BODY, "open")], ["none", "none"]);
});
