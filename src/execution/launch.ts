import { messageOf, ParityError } from "../system/errors.ts";
import { randomSuffix } from "../system/files.ts";
import { launchScope } from "./launch_scope.ts";
import { OutputTail } from "./output_tail.ts";
import supervisor from "./supervisor.sh" with { type: "text" };

const OUTPUT_LIMIT = 256 * 1024;
/** How long to wait for the pipes after an exit. A daemon that inherited them may hold them for ever. */
const DRAIN_MS = 100;
/** How long the supervisor gets to end a process tree before its group is killed from here. */
const STOP_MS = 5_000;

export interface Launch {
  /** The program and its arguments. No shell reads them. */
  readonly command: readonly string[];
  readonly cwd: string;
  /** Added to the inherited environment, or in a sandbox to the one that it grants. */
  readonly env?: Readonly<Record<string, string>> | undefined;
  /** Ends the whole process tree. `launch` then resolves as usual, with the output so far. */
  readonly signal: AbortSignal;
  /** How many bytes to keep from the end of each stream. */
  readonly outputLimit?: number;
}

export interface Exit {
  /** 127 if the program was not found, and 128 plus the signal if one ended it. */
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs a program to its end, then ends what it left in its process group. See docs/architecture.md. */
export function launch(options: Launch): Promise<Exit> {
  const { sandbox, env } = launchScope();
  const scoped = { ...options, env: { ...env, ...options.env } };
  return sandbox ? sandbox.launch(scoped) : launchUnconfined(scoped);
}

/** Ignores the scope. Only for what makes a sandbox. With `clearEnv`, nothing is inherited. */
export async function launchUnconfined(options: Launch, clearEnv = false): Promise<Exit> {
  const { signal, outputLimit = OUTPUT_LIMIT } = options;
  signal.throwIfAborted();
  const child = spawn(options, clearEnv);
  const stdout = capture(child.stdout, outputLimit);
  const stderr = capture(child.stderr, outputLimit);
  const drained = Promise.all([stdout.ended, stderr.ended]);

  let stopping: Promise<void> | undefined;
  const stop = (): void => {
    // The supervisor holds standard output, so the pipes end only when it has done its work.
    stopping = child.stdin.close().then(() => within(STOP_MS, drained)).then(() => killGroup(child.pid));
  };
  signal.addEventListener("abort", stop, { once: true });
  const { code } = await child.status;
  signal.removeEventListener("abort", stop);

  if (stopping) await stopping;
  else {
    killGroup(child.pid);
    await within(DRAIN_MS, drained);
    await child.stdin.close();
  }
  return { code, stdout: await stdout.close(), stderr: await stderr.close() };
}

/** What a process printed, standard error first. */
export function outputOf({ stdout, stderr }: Exit): string {
  return [stderr, stdout].map((text) => text.trimEnd()).filter(Boolean).join("\n");
}

/** The arguments that have the system shell run a command line. */
export function shellCommand(line: string): string[] {
  return ["/bin/sh", "-c", line];
}

/** Makes text one literal word of a shell command line. */
export function shellQuote(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

function spawn({ command, cwd, env = {} }: Launch, clearEnv: boolean): Deno.ChildProcess {
  try {
    return new Deno.Command("/bin/sh", {
      args: ["-c", supervisor, "sh", `PARITY_JOB_${randomSuffix()}`, ...command],
      cwd,
      env,
      clearEnv,
      detached: true,
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
  } catch (cause) {
    throw new ParityError(`Cannot start "${command[0]}" in ${cwd}: ${messageOf(cause)}`, { cause });
  }
}

function killGroup(leader: number): void {
  try {
    Deno.kill(-leader, "SIGKILL");
  } catch (error) {
    // An empty group is not found; macOS denies a signal to one that holds only zombies.
    if (!(error instanceof Deno.errors.NotFound || error instanceof Deno.errors.PermissionDenied)) throw error;
  }
}

interface Capture {
  readonly ended: Promise<void>;
  close(): Promise<string>;
}

function capture(stream: ReadableStream<Uint8Array>, limit: number): Capture {
  const tail = new OutputTail(limit);
  const reader = stream.getReader();
  const drain = async (): Promise<void> => {
    for (let read = await reader.read(); !read.done; read = await reader.read()) tail.push(read.value);
  };
  return { ended: drain(), close: () => reader.cancel().then(() => tail.text()) };
}

async function within(milliseconds: number, work: Promise<unknown>): Promise<void> {
  const { promise: expiry, resolve } = Promise.withResolvers<void>();
  const timer = setTimeout(resolve, milliseconds);
  await Promise.race([work, expiry]).finally(() => clearTimeout(timer));
}
