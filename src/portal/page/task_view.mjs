// @ts-check
/** @import { ShownTask } from "../model.ts" */
/** @import { Route } from "./route.mjs" */
import { moment, number } from "./figures.mjs";
import { Candidate, Lane } from "./lane.mjs";
import { Logs } from "./logs.mjs";
import { badge, bullets, facts, hero, notice, placeholder, printed } from "./parts.mjs";
import { linkTo } from "./route.mjs";
import { useFeed } from "./server.mjs";
import { TASK_STATES } from "./tasks_view.mjs";
import { box, fragment, h, span } from "./view.mjs";

/** @param {{ route: Route }} props */
export function TaskView({ route }) {
  const { id = "" } = route.params;
  const { value: task, problem } = useFeed("task", { id }, (message) => message.task);
  if (!task || problem) return placeholder(problem);
  const { failure, branch, baseRef, laneProgress } = task;
  const tabs = [
    ...laneProgress.map(({ lane, isAvailable, subtasks }) => {
      const total = Object.values(subtasks).reduce((sum, count) => sum + count, 0);
      const note = !isAvailable ? "not offered" : total > 0 && `${subtasks.completed}/${total}`;
      return { name: lane, note, view: () => h(Lane, { task, lane, isAvailable }) };
    }),
    { name: "report", note: "", view: () => reportOf(task) },
    { name: "logs", note: "", view: () => h(Logs, { task, route }) },
  ];
  const chosen = tabs.find(({ name }) => name === (route.params.tab ?? task.lanes[0])) ?? tabs[0];
  const links = tabs.map((tab) =>
    h(
      "a",
      { href: linkTo("task", { id, tab: tab.name }), "aria-current": tab === chosen },
      tab.name,
      tab.note && h("small", { class: "muted" }, tab.note),
    )
  );
  const origin = [branch && `branch ${branch}`, baseRef && `against ${baseRef}`].filter(Boolean).join(" ");
  const summary = [`Run ${task.run}`, `started ${moment(task.startedAt)}`, `phase: ${task.phase}`, origin];
  return fragment(
    hero(
      h("nav", { class: "crumbs" }, h("a", { href: linkTo("tasks") }, "Tasks")),
      box("byline", h("h1", null, id), h("span", { role: "status" }, badge(...TASK_STATES[task.state]))),
      span("muted", summary.filter(Boolean).join(" · ")),
    ),
    failure && box("notice bad", h("b", null, failure.message), failure.hint && h("p", null, failure.hint)),
    h("nav", { class: "tabs", "aria-label": "Lanes, report and logs" }, links),
    chosen?.view(),
  );
}

/** @param {ShownTask} task */
function reportOf({ report, candidates }) {
  if (!report) return placeholder({ message: "No report", hint: "A run writes one as it ends." });
  const { lanes, kept, defects, notices, tokens, markdown } = report;
  /** @param {string} title @param {string} note @param {readonly string[]} ids */
  const group = (title, note, ids) =>
    ids.length > 0 &&
    h(
      "section",
      { class: "card subtask" },
      box("byline", h("h2", null, title), span("muted", note)),
      ids.flatMap((id) => candidates.filter((candidate) => candidate.id === id)).map((candidate) =>
        h(Candidate, { key: candidate.id, candidate })
      ),
    );
  /** @param {"tests_accepted" | "tests_flagged" | "tests_rejected" | "mutate_probe_killed"} key */
  const total = (key) => number(Object.values(lanes).reduce((sum, lane) => sum + lane[key], 0));
  return fragment(
    facts([
      ["Accepted", total("tests_accepted")],
      ["Flagged", total("tests_flagged")],
      ["Rejected", total("tests_rejected")],
      ["Mutants killed", total("mutate_probe_killed")],
      ["Tokens", `${number(tokens.input + tokens.output)} of ${number(tokens.budget)}`],
    ]),
    notices.length > 0 && notice(bullets(notices)),
    group("Possible defects", "These failed on every run. The fault may be in the source.", defects),
    group("Kept tests", "By the coverage that they add, with the flagged last.", kept),
    h("details", { class: "card fold" }, h("summary", null, h("b", null, "report.md")), printed(markdown)),
  );
}
