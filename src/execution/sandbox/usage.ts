import { statfsSync } from "node:fs";
import type { Limits } from "./backend.ts";
import { textOf, visibleEntries } from "./host.ts";

/**
 * Says which limit a sandbox is over, if any. `root` is its file system as seen from outside, whose /proc lists exactly
 * its processes, and `temporary` are its folders in memory.
 */
export function excessOf(root: string, temporary: readonly string[], limits: Limits): string | undefined {
  const processes = visibleEntries(`${root}/proc`).filter(({ name }) => /^\d+$/.test(name))
    .map(({ name }) => ({ folder: `${root}/proc/${name}`, status: textOf(`${root}/proc/${name}/status`) }));
  if (sum(processes.map(({ status }) => total(status, /^Threads:\s*(\d+)/gm))) > limits.processes) {
    return `more than ${limits.processes} processes and threads (test.sandbox.processes)`;
  }
  const roomKb = limits.memoryMb * 1024 - sum(temporary.map((folder) => usedKb(root + folder)));
  const residentKb = (status: string): number => total(status, /^(?:RssAnon|RssShmem|VmSwap):\s*(\d+)/gm);
  if (sum(processes.map(({ status }) => residentKb(status))) <= roomKb) return undefined;
  // That counted a page once for each fork that shares it. The exact figure is slower to get.
  const exactKb = processes.map(({ folder }) =>
    total(textOf(`${folder}/smaps_rollup`), /^(?:Pss_Anon|Pss_Shmem|SwapPss):\s*(\d+)/gm) ||
    residentKb(textOf(`${folder}/status`))
  );
  return sum(exactKb) > roomKb ? `more than ${limits.memoryMb} MB of memory (test.sandbox.memory_mb)` : undefined;
}

function usedKb(folder: string): number {
  try {
    const { blocks, bfree, bsize } = statfsSync(folder);
    return (blocks - bfree) * bsize / 1024;
  } catch {
    return 0;
  }
}

function total(text: string, figures: RegExp): number {
  return sum([...text.matchAll(figures)].map(([, figure]) => Number(figure)));
}

function sum(figures: readonly number[]): number {
  return figures.reduce((left, right) => left + right, 0);
}
