// Tasks, as the page may see them. A workspace holds untrusted output, so no link in it is followed.
import { findTask, listTasks, readReport, readTask, type TaskSummary } from "../generate/tasks.ts";
import { isTaskId, type Workspace, workspaceOf } from "../generate/workspace.ts";
import { ParityError } from "../system/errors.ts";
import { realPathIfPresent } from "../system/files.ts";
import type { ShownTask } from "./model.ts";

export function shownTasks(root: string): TaskSummary[] {
  // A linked status could claim any id, so each is read again from the folder of that name.
  return [...new Set(listTasks(root).map(({ id }) => id))]
    .flatMap((id) => isTaskId(id) && !isLinked(workspaceOf(root, id).status) && findTask(root, id) || []);
}

export function shownTask(root: string, id: string): ShownTask {
  const { status, plan, verdicts, report: { json, md } } = workspaceFor(root, id);
  const linked = [status, plan, verdicts, json, md].find(isLinked);
  if (linked) throw new ParityError(`Refusing symlink component in a task's file: ${linked}`);
  const { folder: _, logs, report, ...task } = readTask(root, id);
  return {
    ...task,
    logs: logs.map(({ run, name }) => ({ run, name })),
    report: report && {
      lanes: report.lane_results,
      kept: report.kept.map(({ id }) => id),
      defects: report.possible_defects,
      notices: report.notices,
      tokens: report.tokens,
      markdown: readReport(root, id, "md")?.body ?? "",
    },
  };
}

export function taskLogPath(root: string, query: URLSearchParams): string {
  const [run, name] = [Number(query.get("run")), query.get("name")];
  if (!Number.isSafeInteger(run) || (name !== "task" && name !== "model")) {
    throw new ParityError("There is no such log");
  }
  return workspaceFor(root, query.get("id") ?? "").log(run, name);
}

function workspaceFor(root: string, id: string): Workspace {
  if (!isTaskId(id)) throw new ParityError(`There is no task "${id}"`);
  return workspaceOf(root, id);
}

function isLinked(path: string): boolean {
  return (realPathIfPresent(path) ?? path) !== path;
}
