import assert from "node:assert/strict";
import { runInGroup } from "../../../src/system/platform/posix_process.ts";
import { eventually, isRunning, pidsOfTree, PROCESS_TREE } from "../../processes.ts";
import { project } from "../../project.ts";

/** Gives the exit code and all that was printed. */
async function shell(line, options = {}) {
  let output = "";
  const keep = (chunk) => output += new TextDecoder().decode(chunk);
  const usual = { cwd: "/", env: {}, clearEnv: false, signal: new AbortController().signal };
  const code = await runInGroup({ command: ["sh", "-c", line], ...usual, onStdout: keep, onStderr: keep, ...options });
  return { code, output };
}

Deno.test("stopping ends the whole tree, even what left the process group", async () => {
  using p = project();
  const stop = new AbortController();
  const exit = shell(`trap '' TERM; echo so far; ${PROCESS_TREE}`, { cwd: p.root, signal: stop.signal });
  const pids = await pidsOfTree(p);
  assert.ok(pids.every(isRunning));
  stop.abort();
  assert.match((await exit).output, /^so far$/m);
  await eventually(() => !pids.some(isRunning), "the tree has ended");
});

Deno.test("a leftover background process is ended, and a daemon that holds the pipes is not waited for", async () => {
  using p = project();
  const daemon =
    "$(command -v setsid) sh -c 'echo $$ >daemon; exec sleep 600' & until [ -s daemon ]; do sleep 0.01; done";
  const { output } = await shell(`sleep 600 & echo $!; ${daemon}`, { cwd: p.root });
  await shell(`kill ${p.read("daemon")}`);
  await eventually(() => !isRunning(output.trim()), "the leftover has ended");
});

Deno.test("files take the place of the streams", async () => {
  using p = project({ "in $1": "text\n", "out": "old\n" });
  const [input, output] = [p.path("in $1"), p.path("out")];
  assert.deepEqual(await shell("cat; exit 2", { files: { input } }), { code: 2, output: "text\n" });
  assert.deepEqual(await shell("cat; echo fault >&2", { files: { input, output } }), { code: 0, output: "" });
  assert.equal(p.read("out"), "old\ntext\nfault\n");
});
