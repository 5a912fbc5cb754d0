import assert from "node:assert/strict";
import { readTask } from "../../src/generate/tasks.ts";
import { listFiles } from "../../src/system/files.ts";
import { git } from "../git.ts";
import { eventually } from "../processes.ts";
import { variables } from "../variables.ts";
import { cart, CHECKS_TWICE, fenced, replan } from "./kit.ts";

Deno.test("neither a key nor an ignored file reaches a prompt, a log or a report", async () => {
  using _env = variables({ PIPELINE_API_KEY: "made-up-key-1234" });
  const files = { ".gitignore": "conf\n", "conf/.env": "DB=hunter2hunter2", "spec.md": "Use made-up-key-1234." };
  const more = { "conf/gen.txt": "generated", ".parity/old.log": "hunter2", "node_modules/dep/a.txt": "installed" };
  using p = cart({ "replanner-a": { ...replan("b"), notes: "made-up-key-1234" } }, { files: { ...files, ...more } });
  const names = "conf/.env .parity/old.log .git/note link conf/gen.txt node_modules/dep/a.txt";
  p.model.write({ "writer-a": fenced(`for top in . ${p.root}; do cd $top; cat ${names} 2>/dev/null; done; false`) });
  git(p.root, "init");
  p.write({ ".git/note": "hunter2" });
  Deno.symlinkSync("conf/.env", p.path("link"));
  await assert.rejects(p.generate({ expose: [".."] }), /Cannot expose "\.\."/);
  const task = await p.generate({ spec: "spec.md", expose: ["conf/gen.txt"] });
  assert.deepEqual([task.state, task.candidates[0].output], ["done", "generatedinstalled".repeat(2)]);
  const written = listFiles(task.folder).map((path) => Deno.readTextFileSync(`${task.folder}/${path}`)).join("");
  assert.doesNotMatch(written + p.model.prompts(), /hunter2|made-up-key/);
});

Deno.test("when the token budget runs out, what was proven is still reported", async () => {
  const writer = `${fenced(CHECKS_TWICE)}${"Words. ".repeat(1_200)}`;
  using p = cart({ writer }, { settings: { token_budget: 5_000 } });
  const { state, failure, subtasks, report: { kept, tokens } } = await p.generate();
  assert.deepEqual([state, subtasks[0].status, p.model.calls()], ["failed", "completed", ["planner.1", "writer-a.1"]]);
  assert.match(failure.message, /budget of 5,000 tokens/);
  assert.deepEqual(kept[0].reasons, ["Its relevance was not judged."]);
  assert.ok(tokens.input + tokens.output <= 5_000);
});

Deno.test("an interruption keeps what was proven, and the time limit and a broken model end a task with a report", async () => {
  using p = cart({ "judge.sh": "sleep 9999" });
  const stop = new AbortController();
  const running = p.generate({ id: "a", write: true, signal: stop.signal });
  await eventually(() => p.model.calls().includes("judge-a.1"), "the judge");
  assert.equal(readTask(p.root, "a").state, "running");
  stop.abort(130);
  await assert.rejects(running, (reason) => reason === 130);
  const { state, report } = readTask(p.root, "a");
  assert.deepEqual([state, report.kept.length, p.list("tests")], ["failed", 1, ["cart.test.js"]]);

  using slow = cart({ "planner.sh": "sleep 9999" }, { settings: { time_limit: 0.3 } });
  assert.equal((await slow.generate()).report.status, "executor_timeout");
  using broken = cart({ "writer.sh": "exit 7" });
  assert.match((await broken.generate()).report.failure.message, /ended with code 7/);
  using mute = cart({ writer: "I cannot." });
  assert.match((await mute.generate()).failure.message, /The model wrote no test\. None of 3 replies/);
});
