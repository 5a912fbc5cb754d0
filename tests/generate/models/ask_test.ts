import assert from "node:assert/strict";
import { askerOf, NoAnswerError } from "../../../src/generate/models/ask.ts";
import { Budget } from "../../../src/generate/models/budget.ts";
import { codeIn } from "../../../src/generate/models/replies.ts";
import { fenced } from "../kit.ts";

function asking(...replies) {
  const prompts = [];
  const ask = askerOf({
    model: ({ prompt }) => Promise.resolve({ inputTokens: 5, outputTokens: 1, ...replies[prompts.push(prompt) - 1] }),
    ...{ budget: new Budget(50_000, 1), maxReplyTokens: 100, signal: new AbortController().signal, transcribe() {} },
    redact: (text) => text.replaceAll("KEY", "…"),
  });
  return { prompts, answer: ask({ title: "writer", system: "", prompt: "Write KEY", read: codeIn }) };
}

Deno.test("cut-off and malformed replies are asked for again with the reason, and no key passes either way", async () => {
  const { prompts, answer } = asking({ text: fenced("a"), isCutOff: true }, { text: "Sorry" }, { text: fenced("KEY") });
  assert.equal(await answer, "…\n");
  assert.equal(prompts[0], "Write …");
  assert.match(prompts[1], /^Write …\n\n.*cut off/);
  assert.match(prompts[2], /^Write …\n\n.*no fenced code block/);
});

Deno.test("the third unusable reply is the last", async () => {
  const { prompts, answer } = asking(...Array(9).fill({ text: "" }));
  await assert.rejects(answer, NoAnswerError);
  assert.equal(prompts.length, 3);
});
