import assert from "node:assert/strict";
import { shellCommand } from "../../src/execution/launch.ts";
import { HookListener, launchWithEvents } from "../../src/runners/hook_channel.ts";
import { project } from "../project.ts";

const emitting = (p, line, onEvent) =>
  launchWithEvents(
    { command: shellCommand(`exec >>"$PARITY_EVENTS"; ${line}`), cwd: p.root, signal: new AbortController().signal },
    p.root,
    onEvent,
  );

Deno.test("events arrive whole while the process runs, however they are cut", async () => {
  using p = project();
  const events = [];
  const line = `printf '1\\n"\\303'; until [ -f seen ]; do sleep 0.01; done; printf '\\251"\\n"unfinished'`;
  await emitting(p, line, (event) => (events.push(event), p.write({ seen: "" })));
  assert.deepEqual(events, [1, "é"]);
});

Deno.test("an event that cannot be handled ends the process, and is thrown", async () => {
  using p = project();
  await assert.rejects(emitting(p, "echo nonsense; sleep 600", () => {}), SyntaxError);
});

Deno.test("a listener speaks in project paths, and leaves out what lies outside", () => {
  const calls = [];
  const note = (...call) => calls.push(call);
  const listener = new HookListener({ root: "/p", notice: note, measured: note });
  const result = { outcome: "pass", durationMs: 1, cases: [], output: "" };
  const events = [
    { type: "notice", message: "slow" },
    { type: "start", test: "/p/t" },
    { type: "result", test: "/p/t", ...result },
    { type: "source", path: "/p/a", executable: [1, 2] },
    { type: "source", path: "/lib/b", executable: [1] },
    { type: "covered", test: "t", files: { "/p/a": [2], "/lib/b": [1] } },
  ];
  for (const event of events) listener.handle(event, { started: note, finished: note });
  const lines = { executableCount: 2, executable: [1, 2] };
  assert.deepEqual(calls, [["slow"], ["t"], [{ test: "t", ...result }], [
    "t",
    new Map([["a", { ...lines, covered: [2, 2] }]]),
  ]]);
  assert.deepEqual(listener.sources, new Map([["a", { ...lines, covered: [] }]]));
});
