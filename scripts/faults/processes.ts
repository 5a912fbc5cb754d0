import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { main } from "../../src/cli/main.ts";
import { unlessMissing, unlessUnreadable } from "../../src/system/errors.ts";
import { entriesOf, readText } from "../../src/system/files.ts";
import type { Arena } from "./arena.ts";

const CLI = join(import.meta.dirname!, "../../cli.ts");
/** Every descendant of a faulted run inherits this variable. */
const MARK = `PARITY_FAULTS_${crypto.randomUUID().replaceAll("-", "")}`;
/** Only a hang comes near this, however busy the machine is. */
const PATIENCE_MS = 300_000;
const POLL_MS = 50;
/** The calls that change a disk, and those with which Parity starts or awaits a process. `?` allows a missing one. */
const CALLS = [
  ..."write pwrite64 ftruncate fsync fdatasync flock copy_file_range clone clone3 vfork wait4".split(" "),
  ..."mkdir mkdirat rename renameat renameat2 link linkat unlink unlinkat rmdir".split(" "),
].map((call) => `?${call}`).join(",");

export interface Ending {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** Just before the `count`th time that Parity's main thread makes a system call. */
export interface Moment {
  readonly call: string;
  readonly count: number;
  /** The call with its arguments, in the run that was traced. */
  readonly text: string;
}

/** Runs Parity as a process, after the words of `wrapper`. */
export function spawnParity(arena: Arena, args: readonly string[], wrapper: string[] = []): Promise<Ending> {
  return start(arena, args, wrapper).ended;
}

function start(arena: Arena, args: readonly string[], wrapper: string[]): { pid: number; ended: Promise<Ending> } {
  const [program, ...rest] = [...wrapper, Deno.execPath(), "run", "-A", CLI, ...args];
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const child = new Deno.Command(program!, {
    ...{ args: rest, cwd: arena.root, env: { [MARK]: "1" }, signal },
    ...{ stdin: "null", stdout: "piped", stderr: "piped" },
  }).spawn();
  const ended = child.output().then(({ code, stdout, stderr }) => {
    signal.throwIfAborted();
    return { code, stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr) };
  });
  return { pid: child.pid, ended };
}

/** Runs Parity in this process, which saves its start-up. */
export async function callParity(arena: Arena, args: readonly string[]): Promise<Ending> {
  const text = { stdout: "", stderr: "" };
  const stream = (name: keyof typeof text) => ({ columns: undefined, write: (more: string) => text[name] += more });
  Deno.chdir(arena.root);
  try {
    const code = await main(args, { stdout: stream("stdout"), stderr: stream("stderr"), env: () => undefined });
    return { code, ...text };
  } finally {
    Deno.chdir("/");
  }
}

/** Runs Parity undisturbed, and lists its moments from its first change to the arena on. */
export async function traceParity(arena: Arena, args: readonly string[]): Promise<Ending & { moments: Moment[] }> {
  const log = join(arena.outside, "trace");
  const ending = await spawnParity(arena, args, ["strace", "-y", "-s0", "-o", log, "-e", `trace=${CALLS}`]);
  const counts = new Map<string, number>();
  const all = [...readText(log).matchAll(/^(\w+)\(.*/gm)].map(([text, call = ""]) => {
    counts.set(call, (counts.get(call) ?? 0) + 1);
    return { call, count: counts.get(call)!, text: text.replaceAll(`${arena.outside}/disk/`, "") };
  });
  const isInArena = ({ text }: Moment): boolean => /["<](project|tmp)\//.test(text);
  const moments = all.slice(all.findIndex(isInArena)).filter((moment) =>
    isInArena(moment) || /^(clone|vfork|wait4|rename|link)/.test(moment.call)
  );
  return { ...ending, moments };
}

export function killParity(arena: Arena, args: readonly string[], moment: Moment): Promise<Ending> {
  return spawnParity(arena, args, signalling("KILL", moment, "/dev/null"));
}

/** Holds Parity still at a moment, and lets it go on under a hindrance. Gives nothing if the moment never came. */
export async function hinderParity(
  arena: Arena,
  args: readonly string[],
  moment: Moment,
  hinder: () => Disposable,
): Promise<Ending | undefined> {
  const log = join(arena.outside, "trace");
  Deno.writeTextFileSync(log, "");
  const { pid, ended } = start(arena, args, signalling("STOP", moment, log));
  while (!readText(log).includes("stopped by SIGSTOP")) {
    if (await Promise.race([ended, delay(POLL_MS)])) return undefined;
  }
  using _hindrance = hinder();
  Deno.kill(pid, "SIGCONT");
  return await ended;
}

/** The kernel delivers the signal, so where it lands does not depend on the machine's speed. */
function signalling(signal: string, { call, count }: Moment, log: string): string[] {
  return ["strace", "-D", "-o", log, "-e", `trace=${call}`, "-e", `inject=${call}:signal=${signal}:when=${count}`];
}

/** Waits for all that a spawned Parity started to end. It kills what never does, and gives its command lines. */
export async function survivors(): Promise<string[]> {
  const read = (pid: string, name: string): string => unlessUnreadable(() => readText(`/proc/${pid}/${name}`)) ?? "";
  for (const deadline = Date.now() + PATIENCE_MS / 5;;) {
    const pids = entriesOf("/proc").map(({ name }) => name)
      .filter((name) => /^\d+$/.test(name) && read(name, "environ").includes(MARK));
    if (pids.length === 0 || Date.now() > deadline) {
      const commands = pids.map((pid) => read(pid, "cmdline"));
      for (const pid of pids) unlessMissing(() => Deno.kill(Number(pid), "SIGKILL"));
      return commands;
    }
    await delay(POLL_MS);
  }
}
