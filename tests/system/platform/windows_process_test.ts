// The job is a stand-in, since kernel32.dll is not here. tests/end_to_end/windows_tools_test.ts runs the real one.
import assert from "node:assert/strict";
import { runInJob } from "../../../src/system/platform/windows_process.ts";
import { project } from "../../project.ts";

/** Runs a request in a job that prints once for each poll, and whose process exits with `code` at the third. */
async function run(request, code = undefined) {
  const seen = { output: "", steps: [] };
  let polls = 0;
  const keep = (chunk) => seen.output += new TextDecoder().decode(chunk);
  const usual = { cwd: "/", env: {}, clearEnv: true, signal: new AbortController().signal };
  seen.code = await runInJob({ ...usual, onStdout: keep, onStderr: keep, ...request }, (order) => {
    seen.order = order;
    return {
      read: (onStdout) => (onStdout(new TextEncoder().encode(`${++polls}`)), polls === 1),
      exitCode: () => polls >= 2 ? code : undefined,
      terminate: () => seen.steps.push("terminate"),
      isEmpty: () => seen.steps.push("look") > 2,
      [Symbol.dispose]: () => seen.steps.push("close"),
    };
  });
  return seen;
}

Deno.test("a job is ended after its process, and read until it is empty", async () => {
  const { code, output, steps, order } = await run({ command: ["cmd.exe"] }, 3);
  assert.deepEqual([code, output, steps], [3, "12345", ["terminate", "look", "look", "close"]]);
  assert.match(order.program, /System32.cmd\.exe$/);
  assert.equal((await run({ command: ["cmd.exe"], signal: AbortSignal.abort() })).code, 143);
});

Deno.test("variables that differ in case are one, and the program is found by the new PATH", async () => {
  using p = project({ "bin/tool": "" });
  const env = { Path: "/old", PATH: p.path("bin"), gone: "1", b: "2" };
  const { order } = await run({ command: ["/usr/bin/env", "-u", "GONE", "A=1=2", "tool", "C=3"], env }, 0);
  assert.deepEqual([order.line, order.environment], [
    `"${p.path("bin/tool")}" C=3`,
    ["A=1=2", "b=2", "PARITY_PERCENT=%", `PATH=${p.path("bin")}`],
  ]);
  const missing = await run({ command: ["tool"], cwd: p.path("bin") });
  assert.deepEqual([missing.code, missing.output], [127, "env: tool: not found\n"]);
  await assert.rejects(run({ command: ["cmd.exe"], env: { A: "1\0B=2" } }), /NUL/);
});
