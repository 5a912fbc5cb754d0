import assert from "node:assert/strict";
import { loadCommand } from "../../src/cli/loader.ts";
import { defineProgram } from "../../src/cli/program.ts";

Deno.test("each command has a module, whose action takes its operands, the flags and a printer", async () => {
  for (const command of defineProgram().commands) {
    const action = (await loadCommand(command.name()))[`${command.name()}Command`];
    assert.equal(action.length, command.registeredArguments.length + 2, command.name());
  }
});
