// @ts-check
/** @import { TaskState, TaskSummary } from "../../generate/task_types.ts" */
/** @import { Tone } from "./parts.mjs" */
/** @import { Route } from "./route.mjs" */
import { moment, plural } from "./figures.mjs";
import { badge, dash, hero, placeholder } from "./parts.mjs";
import { linkTo } from "./route.mjs";
import { useFeed } from "./server.mjs";
import { table } from "./table.mjs";
import { box, fragment, h, span } from "./view.mjs";

/** @type {Record<TaskState, [Tone, string]>} */
export const TASK_STATES = {
  pending: ["plain", "Pending"],
  running: ["busy", "Running"],
  done: ["good", "Done"],
  failed: ["bad", "Failed"],
  executor_timeout: ["bad", "Timed out"],
};

/** @param {{ route: Route }} props */
export function TasksView({ route }) {
  const { value: tasks, problem } = useFeed("tasks", {}, (message) => message.tasks);
  if (!tasks || problem) return placeholder(problem);
  if (tasks.length === 0) {
    return placeholder({
      message: "No tasks yet",
      hint: 'Start "parity generate" in this project, and it appears here.',
    });
  }
  /** @param {TaskState[]} states @returns {(task: TaskSummary) => boolean} */
  const isIn = (...states) => ({ state }) => states.includes(state);
  return fragment(
    hero(h("h1", null, plural(tasks.length, "generation task"))),
    table({
      route,
      label: "Tasks",
      rows: tasks,
      order: "-started",
      nameOf: ({ id }) => id,
      filters: {
        active: ["Active", isIn("pending", "running")],
        done: ["Done", isIn("done")],
        failed: ["Failed", isIn("failed", "executor_timeout")],
      },
      columns: [
        { title: "State", cell: ({ state }) => badge(...TASK_STATES[state]) },
        {
          title: "Task",
          class: "wide",
          sort: ["id", ({ id }) => id],
          cell: ({ id, state, phase, failure }) =>
            box(
              "entry",
              h("a", { class: "path", href: linkTo("task", { id }) }, span("", id)),
              span("reason extra", state === "running" ? phase : failure?.message),
            ),
        },
        { title: "Lanes", class: "extra", cell: ({ lanes }) => lanes.join(", ") },
        { title: "Branch", class: "extra", cell: ({ branch }) => branch ?? dash() },
        {
          title: "Started",
          class: "figure extra",
          sort: ["started", ({ startedAt }) => Date.parse(startedAt)],
          greatestFirst: true,
          cell: ({ startedAt }) => moment(startedAt),
        },
      ],
    }),
  );
}
