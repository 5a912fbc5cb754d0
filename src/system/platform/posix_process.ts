import { unlessUnreadable } from "../errors.ts";
import supervisor from "./supervisor.sh" with { type: "text" };
import type { ProcessRequest, StreamFiles } from "./types.ts";

/** How long to wait for the pipes after an exit. A daemon that inherited them may hold them for ever. */
const DRAIN_MS = 100;
/** How long the supervisor gets to end a process tree before its group is killed from here. */
const STOP_MS = 5_000;

/** To detach a child, Deno copies its whole process, which takes longer than a trivial test. Linux has a program for it. */
const SETSID = "/usr/bin/setsid";
let hasSetsid: boolean | undefined;

/** Runs a program in a process group of its own, under supervisor.sh. See docs/architecture.md. */
export async function runInGroup(request: ProcessRequest): Promise<number> {
  const { command, files, cwd, env, clearEnv, signal } = request;
  const tag = `PARITY_JOB_${crypto.getRandomValues(new Uint8Array(6)).toHex()}`;
  hasSetsid ??= unlessUnreadable(() => Deno.statSync(SETSID).isFile) ?? false;
  const child = new Deno.Command(hasSetsid ? SETSID : "/bin/sh", {
    args: [...hasSetsid ? ["/bin/sh"] : [], "-c", supervisor, "sh", tag, ...redirected(command, files)],
    cwd,
    env,
    clearEnv,
    detached: !hasSetsid,
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const [stdout, stderr] = [child.stdout.getReader(), child.stderr.getReader()];
  const drained = Promise.all([drain(stdout, request.onStdout), drain(stderr, request.onStderr)]);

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
  await Promise.all([stdout.cancel(), stderr.cancel()]);
  return code;
}

/** A command that opens its own files, which it can also do inside a sandbox. */
export function redirected(command: readonly string[], files: StreamFiles | undefined): readonly string[] {
  if (!files) return command;
  const script = `exec <"$1"${files.output ? ' >>"$2" 2>&1' : ""}; shift 2; exec "$@"`;
  return ["/bin/sh", "-c", script, "sh", files.input, files.output ?? "", ...command];
}

function killGroup(leader: number): void {
  try {
    Deno.kill(-leader, "SIGKILL");
  } catch (error) {
    // An empty group is not found; macOS denies a signal to one that holds only zombies.
    if (!(error instanceof Deno.errors.NotFound || error instanceof Deno.errors.PermissionDenied)) throw error;
  }
}

async function drain(
  reader: ReadableStreamDefaultReader<Uint8Array>,
  onChunk: (chunk: Uint8Array) => void,
): Promise<void> {
  for (let read = await reader.read(); !read.done; read = await reader.read()) onChunk(read.value);
}

async function within(milliseconds: number, work: Promise<unknown>): Promise<void> {
  const { promise: expiry, resolve } = Promise.withResolvers<void>();
  const timer = setTimeout(resolve, milliseconds);
  await Promise.race([work, expiry]).finally(() => clearTimeout(timer));
}
