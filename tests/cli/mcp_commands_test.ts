import assert from "node:assert/strict";
import { PassThrough } from "node:stream";
import { parity } from "../cli.ts";
import { project } from "../project.ts";

Deno.test("mcp needs no config to start, and ends with 0 when its input does", async () => {
  using p = project();
  const stdin = Object.getOwnPropertyDescriptor(process, "stdin");
  Object.defineProperty(process, "stdin", { value: new PassThrough().end(), configurable: true });
  using _restored = { [Symbol.dispose]: () => Object.defineProperty(process, "stdin", stdin) };
  const { code, stdout, stderr } = await parity(p, "mcp");
  assert.deepEqual([code, stdout, stderr], [0, "", ""]);
  assert.equal((await parity(p, "mcp", "extra")).code, 2);
});
