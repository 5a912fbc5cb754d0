import assert from "node:assert/strict";
import { interruptible } from "../../src/cli/interrupt.ts";
import { Printer } from "../../src/cli/printer.ts";
import { fakeTerminal } from "../cli.ts";

Deno.test("a signal aborts the work and gives its own exit code, while any other error passes", async () => {
  const terminal = fakeTerminal();
  const printer = new Printer(terminal, {});
  const listen = Deno.addSignalListener;
  const listeners = new Map();
  // A real signal would also reach the other tests in this process.
  Deno.addSignalListener = (name, listener) => (listeners.set(name, listener), listen(name, listener));
  const code = await interruptible(printer, (signal) => (listeners.get("SIGTERM")(), signal.throwIfAborted()))
    .finally(() => Deno.addSignalListener = listen);
  assert.deepEqual([code, terminal.stderr.text, listeners.has("SIGHUP")], [143, "Interrupted.\n", false]);
  await assert.rejects(interruptible(printer, () => Promise.reject(new RangeError())), RangeError);
});
