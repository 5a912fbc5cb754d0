import assert from "node:assert/strict";
import { openModel } from "../../../src/generate/models/models.ts";

Deno.test("the config's provider is opened, and a missing or unknown one is named", async () => {
  const open = (settings) => openModel({ root: ".", settings });
  const model = await open({ provider: "command", command: "echo hello" });
  assert.equal(
    (await model({ system: "", prompt: "", maxTokens: 9, signal: new AbortController().signal })).text,
    "hello\n",
  );
  await assert.rejects(open({}), { message: /generate\.provider is not set/, hint: /anthropic, openai, command/ });
  await assert.rejects(open({ provider: "toString" }), /cannot be "toString"/);
  for (const provider of ["anthropic", "openai"]) await assert.rejects(open({ provider }), /generate\.model/);
});
