import assert from "node:assert/strict";
import { shellCommand } from "../../src/execution/launch.ts";
import { launchWithEvents } from "../../src/runners/hook_channel.ts";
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
  const line =
    `printf '{"n":1}\\n{"n":"\\303'; until [ -f seen ]; do sleep 0.01; done; printf '\\251"}\\n{"unfinished'`;
  await emitting(p, line, (event) => (events.push(event), p.write({ seen: "" })));
  assert.deepEqual(events, [{ n: 1 }, { n: "é" }]);
});

Deno.test("an event that cannot be handled ends the process, and is thrown", async () => {
  using p = project();
  await assert.rejects(emitting(p, "echo nonsense; sleep 600", () => {}), /a line that is no event: "nonsense"/);
});
