import assert from "node:assert/strict";
import { PromptTooLargeError } from "../../src/generate/models/ask.ts";
import { workOn } from "../../src/generate/subtask.ts";
import { runTests } from "../../src/record/run_tests.ts";
import { cart, CHECKS_TOTAL, CHECKS_TWICE, fenced, gapOf, plan, replan, subtask } from "./kit.ts";

const statuses = ({ subtasks }) => subtasks.map(({ status, replans }) => `${status} ${replans}`);

Deno.test("2 replans then stuck; a steady failure is a possible defect; no useless or unusable reply is kept", async () => {
  using p = cart({
    planner: plan("src/cart.js", "trivial", "defect", "mute"),
    "writer-trivial": fenced("covers=twice"),
    "replanner-trivial": replan("same"),
    "writer-same": fenced(CHECKS_TOTAL),
    "replanner-same": replan("last"),
    "writer-last": fenced("covers=twice"),
    "writer-defect": fenced("echo expected 3; false"),
    "replanner-defect": { fault: "source", notes: "The spec says 3." },
    "writer-mute": "I cannot.",
  });
  const task = await p.generate({ write: true });
  assert.deepEqual([task.state, statuses(task)], ["done", ["stuck 2", "failed 0", "failed 0"]]);
  const [trivial, same] = task.candidates;
  assert.match(task.report.notices.join(), /--expose/);
  assert.match(trivial.reasons[0], /killed no mutant/, "mutate-and-check: a trivial test kills nothing");
  assert.match(same.reasons[0], /It adds nothing/);
  assert.match(p.model.prompt("writer-last.1"), /It adds nothing/);
  assert.deepEqual([task.report.possible_defects, p.list("tests")], [["functional-2.1"], ["cart.test.js"]]);
  assert.match(
    Deno.readTextFileSync(`${task.folder}/report.md`),
    /Possible defects[^]*The spec says 3[^]*^ {4}expected 3$/m,
  );
  assert.equal(p.model.calls().filter((name) => name.startsWith("writer-defect")).length, 1);
});

Deno.test("sandbox timeout: a test that sleeps forever is killed, and the task is marked executor_timeout", async () => {
  using p = cart({ writer: fenced("sleep 9999") }, { settings: { test_timeout: 0.2 } });
  // With fresh coverage, no owner has to beat that limit.
  await runTests({ config: p.config });
  const task = await p.generate();
  assert.deepEqual([task.state, statuses(task)], ["executor_timeout", ["failed 0"]]);
  assert.match(
    Deno.readTextFileSync(`${task.folder}/report.md`),
    /functional-1\.1 was killed at its time limit of 0\.2 s/,
  );
});

Deno.test("stability re-run: a test that fails 1 of 3 times is flagged as flaky, and one that always passes is stable", async () => {
  // The folder of the artifact does not last, and the runner's cache does.
  const flaky = `echo >>"$GOCACHE.runs"; [ "$(wc -l <"$GOCACHE.runs")" != 2 ] || exit 1; ${CHECKS_TWICE}`;
  using p = cart({ planner: plan("src/cart.js", "flaky", "good"), "writer-flaky": fenced(flaky) });
  const { report: { kept } } = await p.generate();
  const signals = kept.map(({ verdict, stability, mutants }) => [verdict, stability, mutants[0]?.status]);
  assert.deepEqual(signals, [["accept", "stable", "killed"], ["flag", "flaky", undefined]]);
});

Deno.test("a prompt that is too large for the model costs its subtask, and not the task", async () => {
  using p = cart();
  const [project, seen] = [p.open(), []];
  const journal = { putSubtask: (one) => (seen.push(one), one), log() {}, candidates: [] };
  const ask = () => Promise.reject(new PromptTooLargeError("Too long"));
  const assignment = { subtask: subtask(), gap: gapOf(project, "src/cart.js"), survivors: [] };
  await workOn({ project, journal, ask, snapshot: { spec: "", diff: "" } }, assignment);
  assert.deepEqual([seen.at(-1).status, seen.at(-1).note], ["failed", "Too long"]);
});
