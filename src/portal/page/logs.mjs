// @ts-check
/** @import { LogPiece, ShownTask } from "../model.ts" */
/** @import { Route } from "./route.mjs" */
import { placeholder, printed } from "./parts.mjs";
import { linkWith } from "./route.mjs";
import { useFeed } from "./server.mjs";
import { box, h, span, useLayoutEffect, useRef } from "./view.mjs";

const KEPT_CHARACTERS = 500_000;

/** @param {{ task: ShownTask, route: Route }} props */
export function Logs({ task, route }) {
  const { run = String(task.run), log = "task" } = route.params;
  const chips = task.logs.map((each) =>
    h(
      "a",
      {
        class: "chip",
        href: linkWith(route, { run: each.run, log: each.name }),
        "aria-current": String(each.run) === run && each.name === log,
      },
      `Run ${each.run}`,
      span("muted", each.name),
    )
  );
  return h(
    "section",
    { class: "card" },
    box("toolbar", h("h2", null, "Logs"), box("chips", chips)),
    h(Log, { key: `${run} ${log}`, id: task.id, run, name: log }),
  );
}

/** Stays at the end of the log, unless someone has scrolled up. @param {{ id: string, run: string, name: string }} query */
function Log(query) {
  const { value: text = "", problem } = useFeed("log", query, append);
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const before = frame.current?.querySelector("pre");
  const isAtEnd = !before || before.scrollHeight - before.scrollTop - before.clientHeight < 24;
  useLayoutEffect(() => {
    const pre = frame.current?.querySelector("pre");
    if (isAtEnd) pre?.scrollTo(0, pre.scrollHeight);
  }, [text]);
  return problem ? placeholder(problem) : h("div", { ref: frame, role: "log" }, printed(text));
}

/** @param {LogPiece} piece @param {string | undefined} before */
function append({ text, isFirst }, before = "") {
  const all = isFirst ? text : before + text;
  return all.length > KEPT_CHARACTERS ? `[The start is left out.]\n${all.slice(-KEPT_CHARACTERS)}` : all;
}
