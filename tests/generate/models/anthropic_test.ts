import assert from "node:assert/strict";
import { anthropicProvider } from "../../../src/generate/models/anthropic.ts";
import { failure, loopbackTest, scripted } from "./scripted_server.ts";

function stream(...events) {
  const text = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
  return new Response(text, { headers: { "content-type": "text/event-stream" } });
}
const start = (usage = { input_tokens: 10, output_tokens: 1 }) => ({ type: "message_start", message: { usage } });
const text = (text) => ({ type: "content_block_delta", index: 1, delta: { type: "text_delta", text } });
const end = (
  stop_reason,
  usage,
) => [{ type: "message_delta", delta: { stop_reason }, usage }, { type: "message_stop" }];

loopbackTest("a long request streams from Anthropic's address, past a rate limit and an overload", async () => {
  const reply = stream(
    start({ input_tokens: 10, cache_read_input_tokens: 200, cache_creation_input_tokens: null, output_tokens: 1 }),
    { type: "content_block_delta", index: 0, delta: { type: "thinking_delta", thinking: "Hmm." } },
    ...[text("H"), { type: "ping" }, text("i"), ...end("end_turn", { input_tokens: 12, output_tokens: 7 })],
  );
  const options = { settings: { baseUrl: undefined }, env: { ANTHROPIC_API_KEY: "sk-test-key" } };
  await using model = await scripted(anthropicProvider, [failure(429, "Slow"), failure(529, "Busy"), reply], options);
  assert.deepEqual(await model.ask({ maxTokens: 64_000 }), {
    text: "Hi",
    inputTokens: 212,
    outputTokens: 7,
    isCutOff: false,
  });
  const { headers, body } = model.requests[2];
  assert.deepEqual([model.addressed[2], headers.get("authorization")], [
    "https://api.anthropic.com/v1/messages",
    "Bearer sk-test-key",
  ]);
  assert.deepEqual(body, {
    ...{ model: "m", system: "Be brief.", messages: [{ role: "user", content: "Say hi." }] },
    ...{ max_tokens: 64_000, stream: true },
  });
});

loopbackTest("a cut-off reply says so, a refusal has no text, and missing counts are estimated", async () => {
  const endings = { max_tokens: ["Half", true], model_context_window_exceeded: ["Half", true], refusal: ["", false] };
  for (const [reason, [expected, isCutOff]] of Object.entries(endings)) {
    await using model = await scripted(anthropicProvider, [stream(start(null), text("Half"), ...end(reason))]);
    assert.deepEqual(await model.ask(), { text: expected, isCutOff, inputTokens: 6, outputTokens: 2 });
  }
});

loopbackTest("a stream that ends early or in an error is asked for again, and every attempt is counted", async () => {
  const overloaded = { type: "error", error: { type: "overloaded_error", message: "Overloaded" } };
  await using model = await scripted(anthropicProvider, [
    stream(start(), text("Broken"), overloaded),
    stream(start(), text("Ends early")),
    stream(start(), text("Whole"), ...end("end_turn", { output_tokens: 100 })),
  ]);
  assert.deepEqual(await model.ask(), { text: "Whole", inputTokens: 30, outputTokens: 106, isCutOff: false });
});
