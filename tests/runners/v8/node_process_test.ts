import assert from "node:assert/strict";
import { launch } from "../../../src/execution/launch.ts";
import { nodeCommand, nodeFailure, readAnswer, writeHook } from "../../../src/runners/v8/node_process.ts";
import { project } from "../../project.ts";

function run(made, command) {
  Deno.symlinkSync("/usr/bin/env", made.path("env"));
  const env = { PATH: made.root, NODE_TEST_CONTEXT: "child-v8", NODE_V8_COVERAGE: "/outer" };
  return launch({ command, cwd: made.root, env, signal: new AbortController().signal });
}

Deno.test("node does not inherit an outer test run's variables", async () => {
  for (const [folder, expected] of [[undefined, "unset unset\n"], ["/inner", "unset /inner\n"]]) {
    // A script stands in for Node, to show the environment.
    using made = project({ node: '#!/bin/sh\necho "${NODE_TEST_CONTEXT-unset} ${NODE_V8_COVERAGE-unset}"\n' });
    Deno.chmodSync(made.path("node"), 0o755);
    assert.equal((await run(made, nodeCommand([], folder))).stdout, expected);
  }
});

Deno.test("a missing node is told apart from one that fails", async () => {
  using made = project();
  assert.equal(nodeFailure("It broke", await run(made, nodeCommand([]))).message, "Cannot find node on PATH");
  const { message, hint } = nodeFailure("It broke", { code: 9, stdout: "", stderr: "bad option" });
  assert.deepEqual([message, hint], ["It broke", "bad option"]);
});

Deno.test("a hook lies in node_modules, and an answer that was never written is undefined", () => {
  using made = project();
  const path = writeHook(made.root, "a.json", "[1]");
  assert.ok(path.startsWith(made.path("node_modules/")));
  assert.deepEqual([readAnswer(path), readAnswer(made.path("none.json"))], [[1], undefined]);
});
