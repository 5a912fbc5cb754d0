import { ParityError } from "../system/errors.ts";
import type { PendingTask, RerunOptions, RunOptions, TaskOptions, TaskPreview } from "./options.ts";
import type { Task } from "./task_types.ts";

export type * from "./options.ts";

/** Checks the options and says what a task would be about. It writes nothing, and calls no model. */
export function previewTask(_options: TaskOptions = {}): Promise<TaskPreview> {
  throw new ParityError("Not built yet");
}

/** Makes a task's workspace and snapshot. Bad options are a {@linkcode ParityError}. */
export function createTask(_options: TaskOptions = {}): Promise<PendingTask> {
  throw new ParityError("Not built yet");
}

/** Readies a task that has ended for another run, which reuses its snapshot and keeps the earlier logs. */
export function rerunTask(_options: RerunOptions): Promise<PendingTask> {
  throw new ParityError("Not built yet");
}

/** Creates a task and runs it. */
export async function generate(options: TaskOptions & RunOptions = {}): Promise<Task> {
  return await (await createTask(options)).run(options);
}
