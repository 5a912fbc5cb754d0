import { once } from "node:events";
import { formatJson } from "../output/escape.ts";
import { type PortalOptions, startPortal } from "../portal/serve.ts";
import { interruptible } from "./interrupt.ts";
import type { Printer } from "./printer.ts";

export interface ServeFlags extends PortalOptions {
  readonly format: "text" | "json";
}

export function serveCommand(flags: ServeFlags, printer: Printer): Promise<number> {
  return interruptible(printer, async (signal) => {
    await using portal = await startPortal({ ...flags, onWarning: printer.warn });
    printer.result(flags.format === "json" ? formatJson({ url: portal.url }) : `${portal.url}\n`);
    printer.message(undefined, "Open that address, and keep its token to yourself. Ctrl+C stops the server.");
    if (!signal.aborted) await once(signal, "abort");
    return signal.reason;
  });
}
