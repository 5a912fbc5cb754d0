import { Console } from "node:console";
import { type Readable, Writable } from "node:stream";
import type { ProjectOptions } from "../config/load.ts";
import { messageOf, ParityError } from "../system/errors.ts";
import { SUCCESS } from "./exit_codes.ts";
import { interruptible } from "./interrupt.ts";
import type { Printer } from "./printer.ts";
import { type Stream, systemTerminal } from "./terminal.ts";

export function mcpCommand(
  { config }: ProjectOptions,
  printer: Printer,
  input: Readable = process.stdin,
): Promise<number> {
  return interruptible(printer, async (signal) => {
    using cleanup = new DisposableStack();
    const stdout = claimStdout(cleanup);
    const output = new Writable({ decodeStrings: false, write: (text, _, done) => (stdout.write(text), done()) });
    const { serveMcp } = await import("../mcp/server.ts").catch((cause) => {
      const hint = "Its first start downloads the MCP SDK from the npm registry.";
      throw new ParityError(`Cannot load the server: ${messageOf(cause)}`, { hint, cause });
    });
    await serveMcp({ config, input, output, env: (name) => Deno.env.get(name), signal, onWarning: printer.warn });
    return signal.aborted ? signal.reason : SUCCESS;
  });
}

/** Plugins run in this process, and one stray line would break the protocol. What they print goes to stderr. */
function claimStdout(cleanup: DisposableStack): Stream {
  const { stdout } = systemTerminal({ writeSync: Deno.stdout.writeSync.bind(Deno.stdout), isTerminal: () => false });
  const replace = <Holder extends object>(holder: Holder, name: keyof Holder, value: unknown): void => {
    const former = holder[name];
    Object.defineProperty(holder, name, { value, configurable: true, writable: true });
    cleanup.defer(() => void (holder[name] = former));
  };
  for (const name of ["write", "writeSync"] as const) replace(Deno.stdout, name, Deno.stderr[name].bind(Deno.stderr));
  replace(process.stdout, "write", process.stderr.write.bind(process.stderr));
  replace(globalThis, "console", new Console(process.stderr));
  return stdout;
}
