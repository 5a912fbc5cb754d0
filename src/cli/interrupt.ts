import { INTERRUPTED } from "./exit_codes.ts";
import type { Printer } from "./printer.ts";

/** Does work that must clean up after a signal, and gives its exit code, or that of the signal. */
export async function interruptible(printer: Printer, work: (signal: AbortSignal) => Promise<number>): Promise<number> {
  const interrupt = new AbortController();
  using listeners = new DisposableStack();
  for (const [name, code] of Object.entries(INTERRUPTED)) {
    // A listener would undo `nohup`.
    if (name === "SIGHUP" && !printer.isLive) continue;
    const listener = (): void => interrupt.abort(code);
    Deno.addSignalListener(name as Deno.Signal, listener);
    listeners.defer(() => Deno.removeSignalListener(name as Deno.Signal, listener));
  }
  try {
    return await work(interrupt.signal);
  } catch (error) {
    if (!interrupt.signal.aborted) throw error;
    printer.error("Interrupted.");
    return interrupt.signal.reason;
  }
}
