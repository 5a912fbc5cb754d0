import assert from "node:assert/strict";
import { startPortal } from "../../src/portal/serve.ts";
import { LiveLog } from "../../src/record/live_log.ts";
import { shop } from "../shop.ts";
import { listen, taskFiles } from "./kit.ts";

Deno.test("a run's log streams, resumes after a reconnect with no gap or repeat, and starts anew with the next run", async () => {
  using p = shop({ files: { ".parity/.gitignore": "*" } });
  await using portal = await startPortal({ config: p.config });
  const log = new LiveLog(p.root);
  const first = listen(portal, "/run");
  await first.next();
  log.add({ type: "notice", message: "before" });
  await first.next(({ text, isOpen }) => isOpen && text.includes("before"));
  await first[Symbol.asyncDispose]();

  log.add({ type: "notice", message: "meanwhile" });
  await using second = listen(portal, "/run", { cursor: first.messages.at(-1).cursor });
  await second.next();
  log.add({ type: "verdict", passed: true });
  log[Symbol.dispose]();
  await second.next(({ isOpen }) => !isOpen);
  const text = [...first.messages, ...second.messages].map(({ text }) => text).join("");
  assert.equal(text, p.read(".parity/last-run.jsonl"));

  using next = new LiveLog(p.root);
  next.add({ type: "end" });
  assert.match((await second.next(({ isFirst }) => isFirst)).text, /"end"/);
});

Deno.test("tasks are sent again when they change, and a bad request gets its cause", async () => {
  using p = shop({ files: taskFiles("one") });
  await using portal = await startPortal({ config: p.config });
  await using list = listen(portal, "/tasks");
  await using task = listen(portal, "/task", { id: "two" });
  await using log = listen(portal, "/log", { id: "one", run: 1, name: "task" });
  assert.equal((await log.next()).text, "planning\n");
  assert.equal((await list.next()).tasks.length, 1);
  assert.match((await task.next()).problem.message, /no task "two"/);
  p.write(taskFiles("two"));
  assert.equal((await list.next()).tasks.length, 2);
  assert.equal((await task.next()).task.candidates.length, 2);
});
