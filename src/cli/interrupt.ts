import { platform } from "../system/platform/platform.ts";
import { INTERRUPTED } from "./exit_codes.ts";
import type { Printer } from "./printer.ts";

const CODES: Partial<Record<Deno.Signal, number>> = INTERRUPTED;

/** Does work that must clean up after a signal, and gives its exit code, or that of the signal. */
export async function interruptible(printer: Printer, work: (signal: AbortSignal) => Promise<number>): Promise<number> {
  const interrupt = new AbortController();
  using listeners = new DisposableStack();
  for (const name of platform.interrupts) {
    // A listener would undo `nohup`.
    if (name === "SIGHUP" && !printer.isLive) continue;
    const listener = (): void => interrupt.abort(CODES[name] ?? INTERRUPTED.SIGINT);
    Deno.addSignalListener(name, listener);
    listeners.defer(() => Deno.removeSignalListener(name, listener));
  }
  try {
    return await work(interrupt.signal);
  } catch (error) {
    if (!interrupt.signal.aborted) throw error;
    printer.error("Interrupted.");
    return interrupt.signal.reason;
  }
}
