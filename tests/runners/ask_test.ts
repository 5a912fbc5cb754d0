import assert from "node:assert/strict";
import { ask } from "../../src/runners/ask.ts";

const context = { cwd: "/", signal: new AbortController().signal };
const sh = (line) => ask(context, { command: ["sh", "-c", line], failure: "It failed" });

Deno.test("an answer is the whole standard output, however long", async () => {
  const answer = await sh("echo first; seq 100000; echo aside >&2");
  assert.ok(answer.startsWith("first\n") && answer.endsWith("\n100000\n"));
});

Deno.test("a failure is explained by standard error, or else by standard output", async () => {
  await assert.rejects(sh("echo data; echo why >&2; exit 1"), { message: "It failed", hint: "why" });
  await assert.rejects(sh("echo why; exit 1"), { message: "It failed", hint: "why" });
});

Deno.test("a missing tool is named, with the way to install it", async () => {
  const asked = ask(context, { command: ["no-such-tool"], failure: "It failed", install: "Install it" });
  await assert.rejects(asked, { message: 'Cannot find "no-such-tool"', hint: "Install it" });
});
