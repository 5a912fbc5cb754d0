import assert from "node:assert/strict";
import { HookListener } from "../../src/runners/hook_listener.ts";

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
