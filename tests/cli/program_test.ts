import assert from "node:assert/strict";
import { defineProgram } from "../../src/cli/program.ts";
import { parity } from "../cli.ts";

Deno.test("the help of each command ends with an example of it", async () => {
  for (const command of defineProgram().commands) {
    const { stdout } = await parity({ config: "missing.yaml" }, command.name(), "--help");
    assert.match(stdout, new RegExp(`\nExamples:\n(  parity ${command.name()}\\b.*\n)+$`));
  }
});
