import assert from "node:assert/strict";
import { PassThrough } from "node:stream";
import { mcpCommand } from "../../src/cli/mcp_command.ts";
import { Printer } from "../../src/cli/printer.ts";
import { fakeTerminal } from "../cli.ts";
import { eventually } from "../processes.ts";

Deno.test("while mcp runs, stdout carries the protocol alone, even under --quiet", async () => {
  using cleanup = new DisposableStack();
  const written = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    Deno[name].writeSync = (bytes) => (written[name] += new TextDecoder().decode(bytes), bytes.length);
    cleanup.defer(() => delete Deno[name].writeSync);
  }
  const before = [console, Deno.stdout.writeSync, process.stdout.write];
  const input = new PassThrough();
  const ended = mcpCommand({}, new Printer(fakeTerminal(), { quiet: true }), input);
  input.write('{"jsonrpc":"2.0","id":1,"method":"ping"}\n');
  await eventually(() => written.stdout, "the server answers");
  Deno.stdout.writeSync(new TextEncoder().encode("stray"));
  input.end();
  assert.equal(await ended, 0);
  assert.deepEqual([JSON.parse(written.stdout), written.stderr], [{ jsonrpc: "2.0", id: 1, result: {} }, "stray"]);
  assert.deepEqual([console, Deno.stdout.writeSync, process.stdout.write], before);
});
