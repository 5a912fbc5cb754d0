import assert from "node:assert/strict";
import { needsOf, openRunnerSandbox } from "../../src/runners/sandbox_needs.ts";
import { linesOf, machine, NEVER as signal } from "../execution/sandbox/kit.ts";

async function runAs(m, settings, command) {
  const folders = { scratch: m.scratch, cache: m.path("project/.parity/cache"), reports: m.path("project/reports") };
  const sandbox = await openRunnerSandbox({}, { root: m.root, cwd: m.root, settings, signal }, folders);
  return linesOf(await sandbox.launch({ command, cwd: m.root, signal }));
}

Deno.test("Deno finds this machine's downloads in a cache of its own, and cannot change them", async () => {
  using m = machine({ "deno/npm/package": "downloaded\n" }, ({ path }) => ({ DENO_DIR: path("deno") }));
  const line = 'cd "$DENO_DIR"; cat npm/package; echo >>npm/package || echo refused; mkdir gen && echo made';
  assert.deepEqual(await runAs(m, { runner: "deno" }, ["sh", "-c", line]), ["downloaded", "refused", "made"]);
  assert.deepEqual(m.list("deno"), ["npm"]);
});

Deno.test("with no other program, the interpreter behind a version manager's script still starts", async () => {
  const node = new TextDecoder().decode(
    new Deno.Command("node", { args: ["-p", "process.execPath"] }).outputSync().stdout,
  ).trim();
  using m = machine({ "shims/node": `#!/bin/sh\nexec ${node} "$@"` }, ({ path }) => ({
    PATH: `${path("shims")}:${node.replace(/\/node$/, "")}:/usr/bin:/bin`,
  }));
  Deno.chmodSync(m.path("shims/node"), 0o755);
  const code = "child_process.spawnSync('/bin/sh').error.code";
  assert.deepEqual(await runAs(m, { runner: "node", permissions: { run: false } }, ["node", "-p", code]), ["ENOENT"]);
});

Deno.test("without a network, Go and cargo do not wait for one, and a command's artifact comes out", () => {
  assert.equal(needsOf({ runner: "go" }).env("/cache", false).GOPROXY, "off");
  assert.deepEqual(needsOf({ runner: "cargo" }).env("/cache", false), { CARGO_NET_OFFLINE: "true" });
  assert.equal(needsOf({}).output({ resource: "/p/x.xml" }), "/p/x.xml");
});
