import assert from "node:assert/strict";
import * as api from "../../src/suite/api.ts";
import { API_KEY } from "../../src/suite/worker/api_key.ts";

Deno.test("each function reaches the worker's API, and outside a worker names the command to use", () => {
  assert.throws(() => api.test("a", () => {}), /run this file with "parity run"/);
  const calls = [];
  globalThis[API_KEY] = new Proxy({}, { get: (_, name) => (first) => calls.push([name, first]) });
  for (const [name, call] of Object.entries(api)) call(`for ${name}`);
  delete globalThis[API_KEY];
  assert.deepEqual(calls, Object.keys(api).map((name) => [name, `for ${name}`]));
  assert.equal(calls.length, 6);
});

Deno.test("mod.ts brings no package and few modules into a worker", async () => {
  const args = ["info", "--json", "--no-config", import.meta.resolve("../../mod.ts")];
  const { stdout } = await new Deno.Command(Deno.execPath(), { args }).output();
  const graph = JSON.parse(new TextDecoder().decode(stdout));
  const modules = new Map(graph.modules.map((module) => [module.specifier, module]));
  const reached = new Set(graph.roots);
  for (const url of reached) {
    for (const { code } of modules.get(url)?.dependencies ?? []) code && reached.add(code.specifier);
  }
  assert.deepEqual([...reached].filter((url) => url.startsWith("npm:")), []);
  assert.ok(reached.size > 5 && reached.size < 25, [...reached].join("\n"));
});
