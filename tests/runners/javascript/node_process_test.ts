import assert from "node:assert/strict";
import { launch } from "../../../src/execution/launch.ts";
import { nodeLaunch, plainOutput, startFailure, writeHooks } from "../../../src/runners/javascript/node_process.ts";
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
  assert.equal(startFailure("Jest", "/app", { code: 127, stdout: "", stderr: "" }).hint, "Install Node.js.");
  assert.equal(startFailure("Jest", "/app", { code: 1, stdout: "", stderr: "bad option" }).hint, "bad option");
  assert.equal(startFailure("Jest", "/app", { code: 3, stdout: "", stderr: "" }).hint, "Exit code 3");
});
