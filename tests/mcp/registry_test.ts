import assert from "node:assert/strict";
import { readRegistry, register, registryPath } from "../../src/mcp/registry.ts";
import { acquireLock } from "../../src/system/lock.ts";
import { project } from "../project.ts";

const { signal } = new AbortController();
const entry = (id) => ({ id, name: id, root_path: `/${id}`, created_at: "" });

Deno.test("the registry lies in the user's state folder, which a variable moves", async () => {
  const at = (env) => registryPath((name) => env[name]);
  assert.equal(at({ HOME: "/h", XDG_STATE_HOME: "relative" }), "/h/.local/state/parity/projects.json");
  assert.equal(at({ HOME: "/h", XDG_STATE_HOME: "/x" }), "/x/parity/projects.json");
  assert.equal(at({ HOME: "/h", XDG_STATE_HOME: "/x", PARITY_STATE_HOME: "/p" }), "/p/projects.json");
  assert.deepEqual(readRegistry(at({})), []);
  await assert.rejects(register(at({}), entry("a"), signal), /no home folder/);
});

Deno.test("a write waits for the lock, and keeps what its holder wrote", async () => {
  using state = project();
  const path = state.path("projects.json");
  const lock = await acquireLock(`${path}.lock`);
  const waiting = register(path, entry("b"), signal);
  state.write({ "projects.json": `\ufeff${JSON.stringify({ projects: [entry("a")] })}\r\n` });
  lock[Symbol.dispose]();
  await waiting;
  await assert.rejects(register(path, entry("a"), signal), /"a" already exists, at \/a/);
  assert.deepEqual([readRegistry(path), state.list()], [[entry("a"), entry("b")], ["projects.json"]]);
});

Deno.test("a damaged registry is refused by name, and never replaced", async () => {
  for (const text of ["{", "[]", '{"projects":[{"id":1}]}']) {
    using state = project({ "projects.json": text });
    await assert.rejects(register(state.path("projects.json"), entry("a"), signal), /Cannot read .*projects\.json/);
    assert.equal(state.read("projects.json"), text);
  }
});
