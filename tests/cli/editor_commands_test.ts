import assert from "node:assert/strict";
import { parity } from "../cli.ts";

Deno.test("an unknown shell is refused with the known ones", async () => {
  const { code, stderr } = await parity({ config: "missing.yaml" }, "completions", "csh");
  assert.equal(code, 2);
  assert.match(stderr, /bash, zsh, fish, powershell/);
});
