import assert from "node:assert/strict";
import { Printer } from "../../src/cli/printer.ts";
import { reporterOf } from "../../src/cli/run_reporter.ts";
import { fakeTerminal } from "../cli.ts";
import { follow } from "../execution/reporters/sample.ts";

Deno.test("a reporter prints to stdout, in colour where the terminal and its variables allow", async () => {
  const isColoured = async (settings) => {
    const terminal = fakeTerminal(settings);
    follow(await reporterOf(["colored"], new Printer(terminal, {})));
    return !terminal.stdout.text.startsWith(".FES");
  };
  const terminals = [{}, { columns: 80 }, { columns: 80, env: { NO_COLOR: "1" } }, { env: { FORCE_COLOR: "yes" } }];
  assert.deepEqual(await Promise.all(terminals.map(isColoured)), [false, true, false, true]);
});
