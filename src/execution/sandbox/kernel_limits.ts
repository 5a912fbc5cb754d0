import { join } from "node:path";
import { shellQuote } from "../launch.ts";
import type { Limits } from "./backend.ts";
import { textOf } from "./host.ts";

/** Runtimes reserve far more than they use, and the kernel's limit for one process counts all of it. */
const RESERVE_MB = 2048;

/** Set inside, where the kernel counts only the sandbox's own processes. A step fails only if the limit is lower already. */
export function limitSteps({ memoryMb, processes }: Limits): string[] {
  return [
    // Shells differ in the letter.
    `{ ulimit -u ${processes + 1} || ulimit -p ${processes + 1}`,
    `ulimit -d ${(memoryMb + RESERVE_MB) * 1024}`,
    "ulimit -c 0",
    "echo 1000 >/proc/self/oom_score_adj; } 2>/dev/null",
  ];
}

/** The kernel exempts root from `ulimit -u`, but not from a control group. It is made beneath Parity's own, if it can be. */
export function pidsGroup(
  name: string,
  limit: number,
  top = "/sys/fs/cgroup",
  groups: string = textOf("/proc/self/cgroup"),
): { enter: string; remove: string } | undefined {
  const legacy = /^\d+:pids:(.*)/m.exec(groups)?.[1];
  const parent = legacy ? join(top, "pids", legacy) : join(top, /^0::(.*)/m.exec(groups)?.[1] ?? "");
  if (!legacy && !/\bpids\b/.test(textOf(join(parent, "cgroup.subtree_control")))) return undefined;
  const group = shellQuote(join(parent, name));
  const members = legacy ? "tasks" : "cgroup.procs";
  return {
    enter: `{ mkdir ${group} && echo ${limit} >${group}/pids.max && echo 0 >${group}/${members}; } 2>/dev/null`,
    remove: `while [ -d ${group} ] && ! rmdir ${group}; do sleep 0.01; done`,
  };
}
