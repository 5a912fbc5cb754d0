// Reads task workspaces. It writes nothing, and loads neither a runner nor a model.
import { ParityError, unlessMissing } from "../system/errors.ts";
import { entriesOf, isFile, readText } from "../system/files.ts";
import { readJsonObject } from "../system/json.ts";
import { isLocked } from "../system/lock.ts";
import { comparePaths } from "../system/paths.ts";
import { AVAILABLE_LANES, LANES } from "./lanes.ts";
import type { CandidateRecord, LaneProgress, Subtask, Task, TaskLog, TaskReport, TaskSummary } from "./task_types.ts";
import { isTaskId, tasksFolder, type Workspace, workspaceOf } from "./workspace.ts";

export type * from "./task_types.ts";
const KILLED = { message: "The task's process ended before the task did", hint: "Run the task again." };

/** The tasks of the project at `root`, the latest to start first. A damaged workspace is left out. */
export function listTasks(root: string): TaskSummary[] {
  return entriesOf(tasksFolder(root)).flatMap(({ name }) => {
    try {
      return findTask(root, name) ?? [];
    } catch (error) {
      if (error instanceof ParityError) return [];
      throw error;
    }
  }).sort((left, right) => comparePaths(right.startedAt, left.startedAt) || comparePaths(left.id, right.id));
}

/** A task's status alone. `undefined` if there is no such task, whatever text `id` is. */
export function findTask(root: string, id: string): TaskSummary | undefined {
  if (!isTaskId(id)) return undefined;
  const workspace = workspaceOf(root, id);
  const status = readDocument<TaskSummary>(workspace.status);
  if (typeof status?.startedAt !== "string") return undefined;
  if (!isActive(status) || isLocked(workspace.lock)) return status;
  // The task may have ended between the two looks.
  const again = readDocument<TaskSummary>(workspace.status);
  const isSame = again?.run === status.run && isActive(again);
  return isSame ? { ...again, state: "failed", failure: KILLED } : findTask(root, id);
}

/** All that is known of a task. An unknown id is a {@linkcode ParityError}. */
export function readTask(root: string, id: string): Task {
  const summary = findTask(root, id);
  if (!summary) throw new ParityError(`There is no task "${id}" in ${tasksFolder(root)}`);
  const workspace = workspaceOf(root, id);
  const subtasks = readDocument<{ subtasks?: Subtask[] }>(workspace.plan)?.subtasks ?? [];
  const settled = isActive(summary) ? subtasks : subtasks.map(abandoned);
  return {
    ...summary,
    folder: workspace.folder,
    laneProgress: progressOf(settled),
    subtasks: settled,
    candidates: readDocument<{ candidates?: CandidateRecord[] }>(workspace.verdicts)?.candidates ?? [],
    report: readDocument<TaskReport>(workspace.report.json) ?? null,
    logs: logsOf(workspace, summary.run),
  };
}

/** The latest run's report as it was written. `undefined` if there is no such task, or no report yet. */
export function readReport(
  root: string,
  id: string,
  format: "md" | "json",
): { readonly path: string; readonly body: string } | undefined {
  if (!isTaskId(id)) return undefined;
  const path = workspaceOf(root, id).report[format];
  return unlessMissing(() => ({ path, body: readText(path) }));
}

/** Whether the task may still change. */
export function isActive({ state }: Pick<TaskSummary, "state">): boolean {
  return state === "pending" || state === "running";
}

function abandoned(subtask: Subtask): Subtask {
  return subtask.status === "in_progress" ? { ...subtask, status: "failed", note: KILLED.message } : subtask;
}

function progressOf(subtasks: readonly Subtask[]): LaneProgress[] {
  return LANES.map((lane) => {
    const counts = { pending: 0, in_progress: 0, completed: 0, failed: 0, stuck: 0 };
    for (const subtask of subtasks) if (subtask.lane === lane) counts[subtask.status]++;
    return { lane, isAvailable: AVAILABLE_LANES.includes(lane), subtasks: counts };
  });
}

function logsOf(workspace: Workspace, runs: number): TaskLog[] {
  return Array.from({ length: runs }, (_, index) => index + 1)
    .flatMap((run) => (["task", "model"] as const).map((name) => ({ run, name, path: workspace.log(run, name) })))
    .filter(({ path }) => isFile(path));
}

function readDocument<T>(path: string): T | undefined {
  return unlessMissing(() => readJsonObject(path, "Remove the task's folder.") as T);
}
