import assert from "node:assert/strict";
import { PromptTooLargeError } from "../../src/generate/models/ask.ts";
import { planLane } from "../../src/generate/plan.ts";
import { plan } from "./kit.ts";

const gapAt = (path, missedCount) => ({ path, missedCount, text: "a", owners: [], matched: [1, 1] });

async function planned(lane, gaps, { reply, spec = "", survivors } = {}) {
  const [notices, prompts] = [[], []];
  const assignments = await planLane(
    {
      journal: { notice: (line) => notices.push(line), log() {}, putSubtask: (subtask) => subtask },
      paths: { next: ({ path }) => `test of ${path}` },
      snapshot: { spec, diff: "" },
      ask: ({ prompt, read }) => (prompts.push(prompt), read(JSON.stringify(reply.call?.(null, prompt) ?? reply))),
      vetting: { survivorsIn: () => survivors },
    },
    lane,
    gaps,
  );
  return { assignments, notices, prompts };
}

Deno.test("planner: a functional subtask references its function, once, and has the path that Parity chose", async () => {
  const { assignments } = await planned("functional", [gapAt("a.py", 1)], { reply: plan("a.py::tax", "a", "a") });
  const facts = assignments.map(({ subtask }) => [subtask.id, subtask.lane, subtask.target, subtask.files_to_create]);
  assert.deepEqual(facts, [["functional-1", "functional", "a.py::tax", ["test of a.py"]]]);
  assert.deepEqual((await planned("functional", [gapAt("a.py", 0)])).prompts, []);
});

Deno.test("a plan takes the sources that the spec names and the widest gaps, warns above 15 subtasks and is cut at 30", async () => {
  const gaps = Array.from({ length: 20 }, (_, index) => gapAt(`s${index}.py`, index));
  const ofSize = (size) =>
    planned("functional", gaps, { spec: "See s0.", reply: plan("s19.py", ...Array(size).keys()) });
  const { assignments, notices, prompts } = await ofSize(31);
  assert.equal(assignments.length, 30);
  assert.match(prompts[0], /one of: s0\.py, s19\.py, .* s6\.py$/);
  assert.match(notices.join(), /takes 15 of 20 sources.*first 30 are taken/);
  assert.match((await ofSize(16)).notices[1], /16 subtasks/);
});

Deno.test("the mutation lane shares out survivors with no model", async () => {
  const survivors = Array.from({ length: 9 }, (_, line) => ({ source: "a.py", line }));
  const { assignments, prompts } = await planned("mutation", [gapAt("a.py", 0), gapAt("b.py", 0)], { survivors });
  assert.deepEqual([assignments.map(({ survivors }) => survivors.length), prompts], [[8, 1], []]);
});

Deno.test("sources that do not fit in the model's context together are planned apart, and one that never fits is left out", async () => {
  const reply = (prompt) => {
    const [, paths] = /one of: (.*)$/.exec(prompt);
    if (/,|big/.test(paths)) throw new PromptTooLargeError("Too long");
    return plan(paths, "a");
  };
  const gaps = ["a.py", "big.py", "c.py"].map((path) => gapAt(path, 1));
  const { assignments, notices } = await planned("functional", gaps, { reply });
  assert.deepEqual(assignments.map(({ subtask }) => subtask.target), ["a.py", "c.py"]);
  assert.match(notices.join(), /^big\.py is left out/);
  await assert.rejects(planned("functional", [gaps[1]], { reply }), /Too long/);
});
