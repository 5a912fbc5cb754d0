import assert from "node:assert/strict";
import { interruptible } from "../../src/cli/interrupt.ts";
import { Printer } from "../../src/cli/printer.ts";
import { fakeTerminal, heldSignals } from "../cli.ts";

Deno.test("a signal aborts the work and gives its own exit code, while any other error passes", async () => {
  const terminal = fakeTerminal();
  const printer = new Printer(terminal, {});
  using signals = heldSignals();
  const code = await interruptible(printer, (signal) => (signals.send("SIGTERM"), signal.throwIfAborted()));
  assert.deepEqual([code, terminal.stderr.text, signals.listeners.has("SIGHUP")], [143, "Interrupted.\n", false]);
  await assert.rejects(interruptible(printer, () => Promise.reject(new RangeError())), RangeError);
});
