import { join } from "node:path";
import { statePaths } from "../system/state.ts";
import type { TaskLog } from "./task_types.ts";

/** Where one task keeps its files. All are absolute. */
export interface Workspace {
  readonly folder: string;
  /** Held for as long as the task is pending or running. */
  readonly lock: string;
  readonly status: string;
  readonly summary: string;
  /** The read-only snapshot. */
  readonly context: string;
  readonly plan: string;
  readonly verdicts: string;
  readonly tests: string;
  readonly report: { readonly md: string; readonly json: string };
  /** The logs of a run and, once another has begun, its results. */
  runFolder(run: number): string;
  log(run: number, name: TaskLog["name"]): string;
}

export function tasksFolder(root: string): string {
  return join(statePaths(root).folder, "tasks");
}

/** An id names a folder, and stands in commit subjects and addresses. */
export const TASK_ID = /^[A-Za-z0-9][\w.-]{0,99}$/;

export function isTaskId(id: string): boolean {
  return TASK_ID.test(id);
}

export function workspaceOf(root: string, id: string): Workspace {
  const folder = join(tasksFolder(root), id);
  const runFolder = (run: number): string => join(folder, "logs", `run_${run}`);
  return {
    folder,
    lock: join(folder, "task.lock"),
    status: join(folder, "status.json"),
    summary: join(folder, "task.md"),
    context: join(folder, "context"),
    plan: join(folder, "test_plan.json"),
    verdicts: join(folder, "findings", "verdicts.json"),
    tests: join(folder, "tests"),
    report: { md: join(folder, "report.md"), json: join(folder, "report.json") },
    runFolder,
    log: (run, name) => join(runFolder(run), `${name}.log`),
  };
}
