import assert from "node:assert/strict";
import { openaiProvider } from "../../../src/generate/models/openai.ts";
import { completion, failure, loopbackTest, refusalOf, scripted } from "./scripted_server.ts";

const limitsOf = ({ requests }) =>
  requests.map(({ body }) => Object.keys(body).filter((key) => /^max/.test(key)).join());

loopbackTest("OpenAI's own address gets max_completion_tokens, past a rate limit", async () => {
  const replies = [failure(429, "Slow"), completion("Hi", { usage: { prompt_tokens: 9, completion_tokens: 40 } })];
  const options = { settings: { baseUrl: undefined }, env: { OPENAI_API_KEY: "sk-test-key" } };
  await using model = await scripted(openaiProvider, replies, options);
  assert.deepEqual(await model.ask(), { text: "Hi", inputTokens: 9, outputTokens: 40, isCutOff: false });
  const { headers, body } = model.requests[1];
  assert.equal(model.addressed[1], "https://api.openai.com/v1/chat/completions");
  assert.equal(headers.get("authorization"), "Bearer sk-test-key");
  const messages = [{ role: "system", content: "Be brief." }, { role: "user", content: "Say hi." }];
  assert.deepEqual(body, { model: "m", messages, max_completion_tokens: 50 });
});

loopbackTest("another server gets max_tokens until it asks for the new name", async () => {
  const rename = () =>
    failure(
      400,
      "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
    );
  const tooLarge = failure(400, "'max_tokens' or 'max_completion_tokens' is too large");
  await using model = await scripted(openaiProvider, [tooLarge, rename, completion("a"), rename]);
  assert.match(await refusalOf(model.ask()), /answered 400: .*too large/);
  assert.equal((await model.ask()).text, "a");
  assert.match(await refusalOf(model.ask()), /answered 400: Unsupported/);
  assert.deepEqual(limitsOf(model), ["max_tokens", "max_tokens", "max_completion_tokens", "max_completion_tokens"]);
});

loopbackTest("cut-off, refused, filtered and empty replies, parts and inline reasoning are each read", async () => {
  const cases = [
    [completion("Half", { reason: "length" }), "Half", true, 2],
    [completion(null, { reason: "length", usage: { completion_tokens: 50 } }), "", true, 50],
    [completion(null, { refusal: "No." }), "", false, 0],
    [completion("Half", { reason: "content_filter" }), "", false, 2],
    [failure(400, "Filtered", { code: "content_filter" }), "", false, 0],
    [completion("", { usage: { prompt_tokens: 0, completion_tokens: "many" } }), "", false, 0],
    [completion([{ type: "thinking" }, { type: "text", text: "Hi" }], { reason: null }), "Hi", false, 1],
    [completion("<think>```draft```</think>\nHi"), "Hi", false, 10],
    [completion("<think>and so", { reason: "length" }), "", true, 5],
  ];
  await using model = await scripted(openaiProvider, cases.map(([reply]) => reply));
  for (const [, text, isCutOff, outputTokens] of cases) {
    assert.deepEqual(await model.ask(), { text, isCutOff, inputTokens: 6, outputTokens });
  }
});

loopbackTest("a page or an error that comes with 200 is asked for again, and an empty account is named", async () => {
  const empty = () => failure(429, "Quota", { code: "insufficient_quota" });
  const replies = [new Response("<html>"), Response.json({ error: { message: "Upstream" } }), completion("Hi")];
  await using model = await scripted(openaiProvider, [...replies, ...Array(7).fill(empty)]);
  assert.equal((await model.ask()).text, "Hi");
  assert.match(await refusalOf(model.ask()), /answered 429: Quota \| Check the credit/);
});

loopbackTest("a request may take as long as the task may, which is longer than the SDK's default", async () => {
  const [wait, delays] = [setTimeout, []];
  globalThis.setTimeout = (work, delay) => (delays.push(delay), wait(work, delay));
  using _restored = { [Symbol.dispose]: () => globalThis.setTimeout = wait };
  await using model = await scripted(openaiProvider, [completion("Hi")]);
  await model.ask();
  assert.equal(Math.max(...delays), 1_800_000);
});
