import assert from "node:assert/strict";
import { planQuestion } from "../../../src/generate/prompts/planner.ts";
import { CART, plan } from "../kit.ts";

const gap = { path: "src/cart.js", text: CART, missed: [5, 5], owners: ["t"] };
const diff = "diff --git a/src/cart.js b/src/cart.js\n@@ -3,0 +4 @@\n+export function twice(n) {\n";
const question = planQuestion([gap], { spec: "Doubles a number.", diff });

Deno.test("planner: it sees the spec, the diff and the missed lines, and a fixed reply parses into the plan", () => {
  assert.match(question.prompt, /Doubles a number[^]*^! {3}5\| {3}return n \* 2;[^]*^\+export function twice/m);
  assert.deepEqual(question.read(JSON.stringify(plan("src/cart.js::twice", "a"))), [
    { gap, target: "src/cart.js::twice", description: "[a] Check it.", rationale: "It is missed." },
  ]);
});

Deno.test("a plan chooses no path", () => {
  for (const target of ["../cart.js", "src/cart.jsx::a", "/etc/hosts"]) {
    assert.throws(() => question.read(JSON.stringify(plan(target, "a"))), /is none of: src\/cart\.js/);
  }
  const reply = { subtasks: [{ target: gap.path, description: "a", files_to_create: ["src/cart.js"] }] };
  assert.equal(question.read(JSON.stringify(reply))[0].files_to_create, undefined);
});
