import { ParityError } from "../system/errors.ts";
import { endRun } from "./ending.ts";
import type { PendingTask, RerunOptions, RunOptions, TaskOptions, TaskPreview } from "./options.ts";
import { runPipeline } from "./pipeline.ts";
import { Journal } from "./task/journal.ts";
import { lanesOf, openProject, type Project, scopeOf } from "./task/scope.ts";
import { readSnapshot, takeSnapshot } from "./task/snapshot.ts";
import { readSpec } from "./task/spec.ts";
import type { Task } from "./task_types.ts";
import { readTask } from "./tasks.ts";
import { workspaceOf } from "./workspace.ts";

export { applyTask } from "./delivery/apply.ts";
export type * from "./options.ts";

/** Checks the options and says what a task would be about. It writes nothing, and calls no model. */
// deno-lint-ignore require-await -- a refusal is a rejection, as with its siblings
export async function previewTask(options: TaskOptions = {}): Promise<TaskPreview> {
  const project = openProject(options);
  const { root, generate: { provider = null, model = null, tokenBudget } } = project.config;
  const { id, spec, checkout: { branch }, baseRef = null, lanes, sources } = scopeOf(project, options);
  if (spec) readSpec(project, spec.path);
  const { folder } = workspaceOf(root, id);
  return { id, folder, spec: spec?.path ?? null, branch, baseRef, lanes, sources, provider, model, tokenBudget };
}

/**
 * Makes a task's workspace and snapshot. Bad options are a {@linkcode ParityError}, and leave nothing behind. So is a
 * spec that cannot be read, which leaves a failed task.
 */
export async function createTask(options: TaskOptions = {}): Promise<PendingTask> {
  const project = openProject(options);
  const scope = scopeOf(project, options);
  const { id, spec, checkout: { branch }, baseRef = null, lanes } = scope;
  const identity = { id, specId: spec?.id ?? null, branch, baseRef, lanes };
  const journal = await Journal.open(project.config.root, identity, project.redact);
  try {
    takeSnapshot(project, scope, journal.workspace);
  } catch (error) {
    using _journal = journal;
    await endRun(project, journal, { errors: [error], executableCount: 0 }, {});
    throw error;
  }
  return pending(project, journal);
}

/** Readies a task that has ended for another run, which reuses its snapshot and keeps the earlier logs. */
export async function rerunTask(options: RerunOptions): Promise<PendingTask> {
  const lanes = lanesOf(options.lanes);
  const project = openProject(options);
  const { root } = project.config;
  const { id, specId, branch, baseRef } = readTask(root, options.id);
  readSnapshot(workspaceOf(root, id));
  return pending(project, await Journal.open(root, { id, specId, branch, baseRef, lanes }, project.redact));
}

/** Writes tests for what the owners miss, and keeps those that are proven in a sandbox. It creates a task and runs it. */
export async function generate(options: TaskOptions & RunOptions = {}): Promise<Task> {
  return await (await createTask(options)).run(options);
}

function pending(project: Project, journal: Journal): PendingTask {
  const { root } = project.config;
  const { id } = journal.status;
  let isUsed = false;
  return {
    id,
    root,
    folder: journal.workspace.folder,
    async run(options = {}): Promise<Task> {
      if (isUsed) throw new ParityError(`Cannot run the task "${id}" twice`, { hint: "Rerun it." });
      isUsed = true;
      {
        using _journal = journal;
        await runPipeline(project, journal, options);
      }
      return readTask(root, id);
    },
    [Symbol.dispose](): void {
      if (isUsed) return;
      isUsed = true;
      using _journal = journal;
      journal.setState("failed", { message: "The task was never run" });
    },
  };
}
