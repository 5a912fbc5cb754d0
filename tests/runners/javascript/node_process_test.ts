import assert from "node:assert/strict";
import { launch } from "../../../src/execution/launch.ts";
import {
  nodeCommand,
  nodeFailure,
  nodeLaunch,
  plainOutput,
  readAnswer,
  writeHook,
  writeHooks,
} from "../../../src/runners/javascript/node_process.ts";
import { project } from "../../project.ts";

Deno.test("a Node in node_modules/.bin of a folder above comes before the system's", async () => {
  using tree = project({
    "node_modules/.bin/node": '#!/bin/sh\nprintf "\\033[31mown %s" "$1"',
    "web/package.json": {},
  });
  Deno.chmodSync(tree.path("node_modules/.bin/node"), 0o755);
  assert.equal(
    plainOutput(await launch(nodeLaunch(tree.path("web"), ["a b"], new AbortController().signal))),
    "own a b",
  );
});

Deno.test("hooks keep their layout, inside a node_modules folder", () => {
  using tree = project();
  assert.equal(writeHooks(tree.root, { "a/b.mjs": "text" }), tree.path("node_modules/parity"));
  assert.equal(tree.read("node_modules/parity/a/b.mjs"), "text");
});

Deno.test("a failed start names a missing Node, or else shows the output", () => {
  assert.match(nodeFailure("Jest failed", { code: 127, stdout: "", stderr: "env: node" }).hint, /^Install Node\.js/);
  assert.equal(nodeFailure("Jest failed", { code: 1, stdout: "", stderr: "bad option" }).hint, "bad option");
  assert.equal(nodeFailure("Jest failed", { code: 3, stdout: "", stderr: "" }).hint, "Exit code 3");
});

function run(made, command) {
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
