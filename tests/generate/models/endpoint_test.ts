import assert from "node:assert/strict";
import { endpointOf, keyAdvice } from "../../../src/generate/models/endpoint.ts";
import { environment } from "./scripted_server.ts";

const SERVICE = { url: "https://official.invalid/v1", urlVariable: "URL", keyVariable: "KEY" };

function open(settings, env = { KEY: "k" }) {
  using _env = environment(env);
  return endpointOf({ model: "m", ...settings }, SERVICE);
}

Deno.test("a key goes to the provider, to loopback and to what the environment names, and nowhere else", () => {
  const gateway = "https://gateway.invalid/mine";
  const getsKey = (baseUrl, URL) => open({ baseUrl }, { KEY: " k\n", URL }).key === "k";
  const allowed = [
    ...[[undefined], [`${SERVICE.url}/`], [undefined, gateway], ["HTTPS://GATEWAY.invalid:443/mine/", gateway]],
    ...[["http://localhost:1/v1"], ["http://127.0.0.2"], ["http://[::1]:8"]],
  ];
  const withheld = [
    ...[[gateway], ["https://gateway.invalid/theirs", gateway], [`${gateway}/../theirs`, gateway]],
    ...[["http://gateway.invalid/mine", gateway], ["http://official.invalid/v1"], [`${gateway}?to=x`, gateway]],
    ...[["http://localhost.other.invalid"], ["http://127.0.0.1.other.invalid"], ["http://other.invalid#@localhost"]],
  ];
  assert.deepEqual(allowed.filter((urls) => !getsKey(...urls)), []);
  assert.deepEqual(withheld.filter((urls) => getsKey(...urls)), []);
  assert.equal(open({ apiKeyEnv: "OTHER" }, { KEY: "k", OTHER: "o" }).key, "o");
  assert.match(keyAdvice(open({})), /^Check KEY/);
});

Deno.test("only the provider's own server, or a named variable, makes a key a must", () => {
  assert.equal(open({ baseUrl: "http://localhost:1" }, {}).key, undefined);
  assert.throws(() => open({}, { KEY: "" }), { message: /KEY is not set/, hint: "Set KEY to your key." });
  assert.throws(() => open({ baseUrl: "http://localhost:1", apiKeyEnv: "OTHER" }), /OTHER is not set/);
  assert.throws(() => open({ baseUrl: "https://other.invalid", apiKeyEnv: "KEY" }), {
    message: /only the project's config names it/,
    hint: /set URL to the value of generate\.base_url/,
  });
});

Deno.test("a bad setting is refused by its name, and its value is not repeated", () => {
  assert.throws(() => open({ model: " " }), /generate\.model is not set/);
  const refusals = [
    ...["hunter2", "file:///hunter2", "https://u:hunter2@a.invalid"].map((baseUrl) => [{ baseUrl }, {}, /base_url/]),
    [{}, { URL: "hunter2" }, /Cannot use URL/],
    [{}, { KEY: "hunter2\nx" }, /Cannot use KEY/],
  ];
  for (const [settings, env, named] of refusals) {
    assert.throws(
      () => open(settings, env),
      (error) => named.test(error.message) && !/hunter2/.test(Deno.inspect(error)),
    );
  }
});
