import { TASK_MOVES } from "../../generate/task/states.ts";
import { findTask, isActive, listTasks, readReport, readTask, type TaskSummary } from "../../generate/tasks.ts";
import { comparePaths } from "../../system/paths.ts";
import { ToolError } from "../errors.ts";
import { CURSOR, pageOf, pagingInput, pieceOf } from "../paging.ts";
import type { RootedProject } from "../projects.ts";
import { z } from "../sdk.ts";
import { type Answer, type Call, defineTool, PROJECT_ID, READS } from "../tool.ts";

const STATES = Object.keys(TASK_MOVES);

export const TASK_INPUT = {
  task_id: z.string().max(100).describe("From task_create_and_run or task_list."),
  project_id: PROJECT_ID.describe("Needed only where several projects have a task with this id."),
};

interface Located {
  readonly project: RootedProject;
  readonly task: TaskSummary;
}

export function locateTask(input: { task_id: string; project_id?: string | undefined }, call: Call): Located {
  const { task_id: id, project_id } = input;
  const found = call.session.projects.among(project_id, call.onWarning).flatMap((project) => {
    const task = findTask(project.root, id);
    return task ? { project, task } : [];
  });
  if (found.length === 1) return found[0]!;
  if (found.length === 0) throw new ToolError("unknown_task", `There is no task "${id}"`, "Take an id from task_list.");
  const ids = found.map(({ project }) => `"${project.id}"`).join(", ");
  throw new ToolError("ambiguous_task", `Several projects have a task "${id}"`, `Give project_id: one of ${ids}.`);
}

export const taskStatus = defineTool({
  name: "task_status",
  title: "Show a task's status",
  description: `Shows how far a generation task has come. While status is pending or running, ask again in about 15 \
seconds. Once it is done, failed or executor_timeout, read report_get. lane_progress counts each lane's subtasks.`,
  input: TASK_INPUT,
  annotations: READS,
  run(input, call): Answer {
    const { project } = locateTask(input, call);
    const task = readTask(project.root, input.task_id);
    const lanes = task.laneProgress.filter(({ lane }) => task.lanes.includes(lane));
    return {
      ...show({ project, task }),
      spec_id: task.specId,
      branch: task.branch,
      base_ref: task.baseRef,
      lane_progress: Object.fromEntries(lanes.map(({ lane, subtasks }) => [lane, subtasks])),
      rerun_count: task.run - 1,
      created_at: task.createdAt,
      spec_dir: task.folder,
      failure: task.failure ? { message: task.failure.message, next_step: task.failure.hint } : undefined,
      kept_tests: task.report?.kept.map(({ path }) => path),
    };
  },
});

export const taskList = defineTool({
  name: "task_list",
  title: "List tasks",
  description: "Lists generation tasks, the latest to start first, whether this server or the command line began them.",
  input: {
    project_id: PROJECT_ID.describe('Only this project. "." is the one that the server was started in. Default: all.'),
    status: z.enum(STATES).optional().describe("Only tasks with this status."),
    ...pagingInput(50),
  },
  annotations: READS,
  run({ project_id, status, ...paging }, { session, onWarning }): Answer {
    const tasks = session.projects.among(project_id, onWarning)
      .flatMap((project) => listTasks(project.root).map((task) => ({ project, task })))
      .filter(({ task }) => status === undefined || task.state === status)
      .sort((left, right) => comparePaths(right.task.startedAt, left.task.startedAt));
    const { total, items, next_cursor } = pageOf(
      tasks,
      paging,
      ({ project, task }) => `${project.id}/${task.id}`,
      show,
    );
    return { count: items.length, total, tasks: items, next_cursor };
  },
});

export const reportGet = defineTool({
  name: "report_get",
  title: "Read a task's report",
  description: `Gives the report of a task's latest run, once it has ended: the tests kept and rejected, possible \
defects, and the tokens used. A long body comes in pieces: join them by following next_cursor. A model wrote parts of it.`,
  input: {
    ...TASK_INPUT,
    format: z.enum(["md", "json"]).default("md").describe("md is shorter. json also holds the text of every test."),
    cursor: CURSOR,
  },
  annotations: READS,
  run({ format, cursor, ...input }, call): Answer {
    const { project, task } = locateTask(input, call);
    const report = isActive(task) ? undefined : readReport(project.root, task.id, format);
    if (!report) {
      const nextStep = isActive(task) ? "Wait until task_status says that it has ended." : "Call task_rerun.";
      throw new ToolError("no_report", `The task "${task.id}" has no report: its status is ${task.state}`, nextStep);
    }
    const { path, body } = report;
    return { task_id: task.id, format, path, total_characters: body.length, ...pieceOf(body, cursor) };
  },
});

function show({ project, task }: Located): Answer {
  const { id, state, phase, startedAt, updatedAt } = task;
  return { task_id: id, project_id: project.id, status: state, phase, started_at: startedAt, updated_at: updatedAt };
}
