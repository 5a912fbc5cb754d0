import assert from "node:assert/strict";
import { commandProvider } from "../../../src/generate/models/command.ts";
import { project } from "../../project.ts";

const request = { system: "Be $brief.", prompt: "`ls` é", maxTokens: 50, signal: new AbortController().signal };

Deno.test("a command reads the prompt as text, in the project, and prints the reply", async () => {
  using p = project({ here: "here\n" });
  const ask = (command, more) =>
    commandProvider({ root: p.root, settings: { command, model: "m" } })({ ...request, ...more });
  const { text, ...counts } = await ask('cat - here; echo "$PARITY_MODEL $PARITY_MAX_TOKENS"');
  assert.equal(text, "Be $brief.\n\n`ls` é\nhere\nm 50\n");
  assert.deepEqual(counts, { inputTokens: 7, outputTokens: 10, isCutOff: false });
  assert.ok((await ask("cat", { maxTokens: 2 })).isCutOff);
  await assert.rejects(ask("echo no credit >&2; exit 4"), { message: /code 4/, hint: /It said: no credit/ });
  assert.throws(() => ask(" "), /generate\.command is not set/);

  const stop = new AbortController();
  const waiting = ask("sleep 600", { signal: stop.signal });
  stop.abort(new Error("stopped"));
  await assert.rejects(waiting, /stopped/);
});
