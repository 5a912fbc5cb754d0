// A model's server on loopback, for the real SDKs.
import assert from "node:assert/strict";
import { ParityError } from "../../../src/system/errors.ts";

/** Gives each reply once, in order. A function is called with the request. */
export function scriptedServer(...replies) {
  const requests = [];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const { headers, url } = request;
    requests.push({ headers: new Headers(headers), path: new URL(url).pathname, body: await request.json() });
    const reply = replies.shift() ?? failure(400, "The script has ended");
    return typeof reply === "function" ? reply(request) : reply;
  });
  const url = `http://127.0.0.1:${server.addr.port}`;
  return { url, requests, [Symbol.asyncDispose]: () => server.shutdown() };
}

export function failure(status, message, more = {}) {
  return Response.json({ type: "error", error: { message, ...more } }, { status, headers: { "retry-after-ms": "1" } });
}

export function completion(content, { reason = "stop", usage = undefined, ...message } = {}) {
  const choices = [{ index: 0, finish_reason: reason, message: { role: "assistant", content, ...message } }];
  return Response.json({ choices, usage });
}

/** The test's own view of the environment, which hides the user's keys and addresses from Parity. */
export function environment(variables = {}) {
  const { get, toObject } = Deno.env;
  Object.assign(Deno.env, { get: (name) => variables[name], toObject: () => variables });
  return { [Symbol.dispose]: () => Object.assign(Deno.env, { get, toObject }) };
}

export const SETTINGS = { model: "m", timeLimitSeconds: 1_800 };

/**
 * A provider's model, all of whose requests end at a scripted server whatever address it names. `addressed` lists
 * those addresses.
 */
export async function scripted(provider, replies, { settings = {}, env = {} } = {}) {
  await using stack = new AsyncDisposableStack();
  const server = stack.use(scriptedServer(...replies));
  stack.use(environment(env));
  const addressed = [];
  globalThis.fetch = (url, init) => (addressed.push(url), realFetch(server.url + new URL(url).pathname, init));
  stack.defer(() => void (globalThis.fetch = realFetch));
  const model = await provider({ settings: { ...SETTINGS, baseUrl: server.url, ...settings } });
  const { signal } = new AbortController();
  const ask = (more = {}) => model({ system: "Be brief.", prompt: "Say hi.", maxTokens: 50, signal, ...more });
  const kept = stack.move();
  return { ...server, addressed, ask, [Symbol.asyncDispose]: () => kept.disposeAsync() };
}

const realFetch = fetch;

/** Deno itself keeps such a test to loopback, should the rest of this kit ever fail to. */
export function loopbackTest(name, fn) {
  Deno.test({ name, fn, permissions: { net: ["127.0.0.1"], env: true, read: true, sys: true } });
}

/** The message and the next step of a refusal. */
export async function refusalOf(promise) {
  const error = await promise.then(() => assert.fail("It did not fail"), (error) => error);
  assert.ok(error instanceof ParityError, error.stack);
  return `${error.message} | ${error.hint}`;
}
