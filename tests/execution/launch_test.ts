import assert from "node:assert/strict";
import { launch, launchUnconfined, outputOf, shellCommand, shellWord } from "../../src/execution/launch.ts";
import { inLaunchScope } from "../../src/execution/launch_scope.ts";
import { project } from "../project.ts";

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

Deno.test("a sandbox gets a command that opens its own files", async () => {
  using p = project({ input: "text" });
  const sandbox = { launch: (options) => (assert.equal(options.files, undefined), launchUnconfined(options)) };
  const { stdout } = await inLaunchScope({ sandbox }, () => shell("cat", { files: { input: p.path("input") } }));
  assert.equal(stdout, "text");
});

Deno.test("a word that is shown is quoted only if it must be", () => {
  assert.deepEqual(["--body=a/b.md", "a b", ""].map(shellWord), ["--body=a/b.md", "'a b'", "''"]);
});

Deno.test("a flood of output is cut to its end", async () => {
  const { stdout } = await shell("head -c 50000000 /dev/zero; echo end", { outputLimit: 4 });
  assert.equal(stdout, "[50000000 earlier bytes left out]\nend\n");
});
