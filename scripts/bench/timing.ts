import { join } from "node:path";
import { formatDuration } from "../../src/output/wording.ts";
import { readText, remove } from "../../src/system/files.ts";

export const CLI = join(import.meta.dirname!, "../../cli.ts");

/** Work that gives its own wall time in milliseconds. */
export type Timed = () => Promise<number>;

/** The median of each, taken in turns so that a busy moment hits all alike. A first round warms the caches. */
export async function medians<const Works extends readonly Timed[]>(
  works: Works,
  rounds = 5,
): Promise<{ [Index in keyof Works]: number }> {
  const times = works.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, work] of works.entries()) times[index]!.push(await work());
  }
  const middles = times.map((all) => all.slice(1).sort((a, b) => a - b)[Math.floor(rounds / 2)]!);
  return middles as { [Index in keyof Works]: number };
}

export function timed(work: () => Promise<unknown>): Timed {
  return async () => {
    const since = performance.now();
    await work();
    return performance.now() - since;
  };
}

/** Runs a program, and throws unless it succeeds. */
export async function run(
  cwd: string,
  [program, ...args]: readonly string[],
  env: Record<string, string> = {},
): Promise<void> {
  const { success, stderr } = await new Deno.Command(program!, { args, cwd, env, stdout: "null" }).output();
  if (!success) throw new Error(`${program} ${args.join(" ")} failed:\n${new TextDecoder().decode(stderr)}`);
}

export function script(cwd: string, ...args: string[]): Timed {
  return timed(() => run(cwd, [Deno.execPath(), "run", "-A", ...args]));
}

/** The peak resident memory of Parity's own process, in MiB. */
export async function peakMemory(cwd: string, ...args: string[]): Promise<number> {
  using scratch = scratchFolder();
  const probe = join(import.meta.dirname!, "peak_memory.ts");
  const path = join(scratch.path, "peak");
  await run(cwd, [Deno.execPath(), "run", "-A", `--preload=${probe}`, CLI, ...args], { PEAK_MEMORY_FILE: path });
  return Math.round(Number(readText(path)) / 1024);
}

export function scratchFolder(): Disposable & { path: string } {
  const path = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "parity-bench-" }));
  return { path, [Symbol.dispose]: () => remove(path) };
}

export function ratio(time: number, other: number): string {
  return `${(time / other).toFixed(2)}x (${formatDuration(time)} / ${formatDuration(other)})`;
}

export function report(title: string, figures: Record<string, string>): void {
  // deno-lint-ignore no-console
  console.log([title, ...Object.entries(figures).map(([name, figure]) => `  ${name.padEnd(44)} ${figure}`)].join("\n"));
}
