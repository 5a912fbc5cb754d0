import assert from "node:assert/strict";
import { platform } from "../../../src/system/platform/platform.ts";

Deno.test("the platform's shell is one that this system has", () => {
  const [program, ...args] = platform.shellCommand("exit 3");
  assert.equal(new Deno.Command(program, { args }).outputSync().code, 3);
});
