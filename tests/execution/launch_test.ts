import assert from "node:assert/strict";
import { launch, outputOf, shellCommand, shellQuote } from "../../src/execution/launch.ts";
import { eventually, isRunning, pidsOfTree, PROCESS_TREE } from "../processes.ts";
import { project } from "../project.ts";
import { fc } from "../property.ts";

const shell = (line, options = {}) =>
  launch({ command: shellCommand(line), cwd: "/", signal: new AbortController().signal, ...options });

Deno.test("a process gets its folder and variables, no input, and gives its code and output", async () => {
  const exit = await shell('cat; pwd; echo "$NAME" >&2; exit 3', { env: { NAME: "x" } });
  assert.deepEqual([exit, outputOf(exit)], [{ code: 3, stdout: "/\n", stderr: "x\n" }, "x\n/"]);
  await assert.rejects(
    shell(":", { cwd: "/no/such/folder" }),
    /^ParityError: Cannot start "\/bin\/sh" in \/no\/such\/folder/,
  );
});

Deno.test("S011-FR-011.a quoted text reaches a program as it is", async () => {
  const words = fc.sample(fc.string({ unit: fc.constantFrom(..."'\"$`\\ \n\r;*!#é-a") }), { numRuns: 200, seed: 1 });
  const { stdout } = await shell(`printf '%s|' ${words.map(shellQuote).join(" ")}`);
  assert.deepEqual(stdout.split("|").slice(0, -1), words);
});

Deno.test("stopping ends the whole tree, even what left the process group", async () => {
  using p = project();
  const stop = new AbortController();
  const exit = shell(`trap '' TERM; echo so far; ${PROCESS_TREE}`, { cwd: p.root, signal: stop.signal });
  const pids = await pidsOfTree(p);
  assert.ok(pids.every(isRunning));
  stop.abort();
  assert.equal((await exit).stdout, "so far\n");
  await eventually(() => !pids.some(isRunning), "the tree has ended");
});

Deno.test("a leftover background process is ended, and a daemon that holds the pipes is not waited for", async () => {
  using p = project();
  const daemon =
    "$(command -v setsid) sh -c 'echo $$ >daemon; exec sleep 600' & until [ -s daemon ]; do sleep 0.01; done";
  const { stdout } = await shell(`sleep 600 & echo $!; ${daemon}`, { cwd: p.root });
  await shell(`kill ${p.read("daemon")}`);
  await eventually(() => !isRunning(stdout.trim()), "the leftover has ended");
});

Deno.test("a flood of output is cut to its end", async () => {
  const { stdout } = await shell("head -c 50000000 /dev/zero; echo end", { outputLimit: 4 });
  assert.equal(stdout, "[50000000 earlier bytes left out]\nend\n");
});
