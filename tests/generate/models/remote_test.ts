import assert from "node:assert/strict";
import { anthropicProvider } from "../../../src/generate/models/anthropic.ts";
import { openaiProvider } from "../../../src/generate/models/openai.ts";
import { importOnDemand } from "../../../src/generate/models/remote.ts";
import { completion, failure, loopbackTest, refusalOf, scripted, scriptedServer } from "./scripted_server.ts";

const KEY = "sk-0123456789abcdef";
const PROVIDERS = [[anthropicProvider, "ANTHROPIC"], [openaiProvider, "OPENAI"]];
const times = (count, make) => Array.from({ length: count }, make);

loopbackTest("each failure names the server and the next step, and only what passes is repeated", async () => {
  const cases = [
    [401, 1, /Check \w+_API_KEY/],
    [402, 1, /credit/],
    [404, 1, /Check generate\.model, and the path/],
    [413, 1, /max_reply_tokens/],
    [429, 7, /lower generate\.concurrency/],
    [529, 7, /overloaded/],
  ];
  for (const [provider, prefix] of PROVIDERS) {
    for (const [status, attempts, hint] of cases) {
      const replies = times(7, () => failure(status, `No\n${KEY}`));
      await using model = await scripted(provider, replies, { env: { [`${prefix}_API_KEY`]: KEY } });
      const asked = model.ask();
      const told = await refusalOf(asked);
      assert.ok(told.startsWith(`The model's server at ${model.url} answered ${status}: No [redacted] | `), told);
      assert.match(told, hint);
      assert.equal(model.requests.length, attempts);
      assert.ok(!Deno.inspect(await asked.catch((error) => error), { depth: 9 }).includes(KEY));
    }
  }
});

loopbackTest("a prompt that is too large is told apart from other bad requests", async () => {
  const cases = [
    [failure.bind(null, 400, "prompt is too long: 9 tokens > 8 maximum"), "PromptTooLargeError"],
    [failure.bind(null, 400, "This model's maximum context length is 8 tokens"), "PromptTooLargeError"],
    [failure.bind(null, 413, "No"), "PromptTooLargeError"],
    [failure.bind(null, 400, "Unknown parameter"), "ParityError"],
  ];
  for (const [provider] of PROVIDERS) {
    await using model = await scripted(provider, cases.map(([reply]) => reply()));
    for (const [, name] of cases) await assert.rejects(model.ask(), { name });
  }
});

loopbackTest("a key that a server echoes is blanked in replies, and in a long error before it is cut", async () => {
  const replies = [completion(`Yours is ${KEY}`), new Response(`${"x".repeat(390)}${KEY} and on`, { status: 400 })];
  await using model = await scripted(openaiProvider, replies, { settings: { apiKeyEnv: "MINE" }, env: { MINE: KEY } });
  assert.equal((await model.ask()).text, "Yours is [redacted]");
  assert.match(await refusalOf(model.ask()), /x\[redacted\] \| /);
});

loopbackTest("a server that only the config names gets nothing from the environment", async () => {
  for (const [provider, prefix] of PROVIDERS) {
    const name = `${prefix}_CUSTOM_HEADERS`;
    Deno.env.set(name, `x-gateway: ${KEY}`);
    using _unset = { [Symbol.dispose]: () => Deno.env.delete(name) };
    const baseUrl = "https://models.invalid/v1";
    const env = { [`${prefix}_API_KEY`]: KEY, [name]: `x-gateway: ${KEY}`, OPENAI_ORG_ID: KEY };
    for (const isNamed of [false, true]) {
      const options = { settings: { baseUrl }, env: { ...env, ...isNamed && { [`${prefix}_BASE_URL`]: baseUrl } } };
      await using model = await scripted(provider, [failure(401, "Who?")], options);
      assert.equal((await refusalOf(model.ask())).includes(`set ${prefix}_BASE_URL`), !isNamed);
      const holders = [...model.requests[0].headers].filter(([, value]) => value.includes(KEY)).map(([name]) => name);
      assert.deepEqual(
        holders.filter((name) => !isNamed || name !== "openai-organization"),
        isNamed ? ["authorization", "x-gateway"] : [],
      );
    }
  }
});

loopbackTest("a local server needs no key and gets no stand-in, and a redirect is not followed", async () => {
  await using elsewhere = scriptedServer();
  for (const [provider] of PROVIDERS) {
    await using model = await scripted(provider, [Response.redirect(elsewhere.url, 307)]);
    assert.match(await refusalOf(model.ask()), /answered 307.*follows no redirect/);
    assert.equal(model.requests[0].headers.get("authorization"), null);
  }
  assert.deepEqual(elsewhere.requests, []);
});

loopbackTest("a server that cannot be reached is named without the path of its address", async () => {
  const wait = setTimeout;
  // The SDKs' waits between attempts are cut short, and their timeouts are not.
  globalThis.setTimeout = (work, delay) => wait(work, delay <= 8_000 ? 0 : delay);
  using _restored = { [Symbol.dispose]: () => globalThis.setTimeout = wait };
  for (const [provider] of PROVIDERS) {
    await using model = await scripted(provider, [], { settings: { baseUrl: "https://models.invalid/hunter2" } });
    let attempts = 0;
    globalThis.fetch = (url) => (attempts++, Promise.reject(new TypeError(`error sending request for url (${url})`)));
    assert.match(
      await refusalOf(model.ask()),
      /^The model's server at https:\/\/models\.invalid cannot be reached: .*\(…\)/,
    );
    assert.equal(attempts, 7);
  }
});

loopbackTest("an interruption ends a request that is told to wait, with the signal's reason", async () => {
  for (const [provider] of PROVIDERS) {
    const stop = new AbortController();
    const busy = () => {
      setTimeout(() => stop.abort(new Error("stopped")), 20);
      return new Response("", { status: 429, headers: { "retry-after": "59" } });
    };
    await using model = await scripted(provider, [busy]);
    await assert.rejects(model.ask({ signal: stop.signal }), /^Error: stopped$/);
    assert.equal(model.requests.length, 1);
  }
});

loopbackTest("a reply that stays malformed fails after three attempts, and is not quoted", async () => {
  const headers = { "content-type": "application/json" };
  await using model = await scripted(openaiProvider, times(4, () => new Response(KEY, { headers })));
  assert.match(await refusalOf(model.ask()), /gave no whole reply: it is not JSON \|/);
  assert.equal(model.requests.length, 3);
});

Deno.test("a package that cannot be loaded is a refusal", async () => {
  assert.match(await refusalOf(importOnDemand(import.meta.resolve("./none.ts"))), /^Cannot load .*npm registry/s);
});
