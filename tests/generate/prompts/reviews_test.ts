import assert from "node:assert/strict";
import { relevanceQuestion, replanQuestion } from "../../../src/generate/prompts/reviews.ts";
import { candidate, CART, subtask } from "../kit.ts";

const snapshot = { spec: "", diff: "" };
const assignment = { subtask: subtask(), gap: { path: "src/cart.js", text: CART, owners: [] }, survivors: [] };

Deno.test("planner: a replan sees the rejection, and must give a different subtask for the same target", async () => {
  const { prompt, read } = await replanQuestion(snapshot, assignment, candidate({ reasons: ["Too weak"] }), [
    "Check it.",
  ]);
  assert.match(prompt, /about="src\/cart\.js::twice"[^]*Too weak/);
  assert.equal(read('{"description":"Another way."}').description, "Another way.");
  assert.throws(() => read('{"description":"check  it."}'), /must be a new one/);
  assert.throws(() => read('{"fault":"source"}'), /only a test that ran and failed/);
  const failed = await replanQuestion(snapshot, assignment, candidate({ stability: "failing" }), []);
  assert.equal(failed.read('{"fault":"source","description":null}').fault, "source");
});

Deno.test("the judge sees the test, and has three answers", async () => {
  const { prompt, read } = await relevanceQuestion(snapshot, assignment, "assert(1)");
  assert.match(prompt, /<test>\nassert\(1\)/);
  assert.deepEqual(read('{"relevance":"low"}'), { relevance: "low", notes: "" });
  assert.throws(() => read('{"relevance":"accept"}'), /relevance is wrong/);
});
