import type { SubtaskStatus, TaskPhase, TaskState } from "../task_types.ts";

export const TASK_MOVES: Readonly<Record<TaskState, readonly TaskState[]>> = {
  pending: ["running", "failed"],
  running: ["done", "failed", "executor_timeout"],
  done: [],
  failed: [],
  executor_timeout: [],
};

export const SUBTASK_MOVES: Readonly<Record<SubtaskStatus, readonly SubtaskStatus[]>> = {
  pending: ["in_progress"],
  in_progress: ["completed", "failed", "stuck"],
  completed: [],
  failed: [],
  stuck: [],
};

/** In order. */
export const PHASES: readonly TaskPhase[] = [
  "snapshot",
  "planning",
  "generating",
  "evaluating",
  "triaging",
  "finished",
];

/** Gives `to`. A move that the table lacks is a bug. */
export function moved<State extends string>(
  moves: Readonly<Record<State, readonly State[]>>,
  from: State,
  to: State,
): State {
  if (!moves[from].includes(to)) throw new Error(`Cannot go from "${from}" to "${to}"`);
  return to;
}
