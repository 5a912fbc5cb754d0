// Parity's own launcher is among what is checked here, and gives a program no input, so this is Deno's.
import assert from "node:assert/strict";
import { REPOSITORY } from "./program.ts";

/** Only so that a hang fails with its command's name. */
const LIMIT_MS = 600_000;
const PLAIN = { NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1", ANTHROPIC_API_KEY: "", OPENAI_API_KEY: "" };

export interface Call {
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  /** The exit code that is expected. */
  readonly code?: number;
}

export function deno(...args: string[]): string[] {
  return [Deno.execPath(), ...args];
}

/** Runs a program to its end. */
export async function run(command: readonly string[], call: Call = {}): Promise<{ stdout: string; stderr: string }> {
  const exit = await start(command, call, "null").output();
  const stdout = new TextDecoder().decode(exit.stdout);
  const stderr = new TextDecoder().decode(exit.stderr).replace(/^Download .*\n/gm, "");
  assert.equal(exit.code, call.code ?? 0, `${command.join(" ")} exited with ${exit.code}\n${stderr}${stdout}`);
  return { stdout, stderr };
}

/** Starts a server, gives it `input`, and ends it once `use` is done with the first line that it prints. */
export async function serving(
  command: readonly string[],
  call: Call & { readonly input?: string },
  use: (line: string) => void | Promise<void>,
): Promise<void> {
  const child = start(command, call, "piped");
  const stderr = new Response(child.stderr).text();
  const input = child.stdin.getWriter();
  await input.write(new TextEncoder().encode(call.input));
  let text = "";
  for await (const part of child.stdout.pipeThrough(new TextDecoderStream())) if ((text += part).includes("\n")) break;
  if (!text.includes("\n")) assert.fail(`${command.join(" ")} gave no answer\n${await stderr}`);
  try {
    await use(text.trim());
  } finally {
    await input.close();
    // One that reads its input has to end with it.
    if (call.input === undefined) child.kill();
    await child.status;
  }
}

export function onLoopback(handler: Deno.ServeHandler): AsyncDisposable & { readonly url: string } {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen(): void {} }, handler);
  return { url: `http://127.0.0.1:${server.addr.port}`, [Symbol.asyncDispose]: () => server.shutdown() };
}

function start([program, ...args]: readonly string[], call: Call, stdin: "null" | "piped"): Deno.ChildProcess {
  const { cwd = REPOSITORY, env } = call;
  const streams = { stdin, stdout: "piped", stderr: "piped" } as const;
  const signal = AbortSignal.timeout(LIMIT_MS);
  return new Deno.Command(program!, { args, cwd, env: { ...PLAIN, ...env }, signal, ...streams }).spawn();
}
