import assert from "node:assert/strict";
import { parity } from "../cli.ts";
import { cart } from "../generate/kit.ts";

Deno.test("generate refuses a lane that is not implemented, and --rerun beside what a snapshot holds", async () => {
  using p = cart();
  const { code, stderr } = await parity(p, "generate", "--lane=functional, dast", "--lane=mutation");
  assert.deepEqual([code, stderr.split("\n")[0]], [1, 'The lane "dast" is not implemented']);
  for (const other of ["--since=main", "src"]) assert.equal((await parity(p, "generate", "--rerun=a", other)).code, 2);
});
