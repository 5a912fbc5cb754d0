// The files of `page/`, as text. They run in the browser, never here.
import baseStyle from "./page/base.css" with { type: "text" };
import code from "./page/code.mjs" with { type: "text" };
import data from "./page/data.mjs" with { type: "text" };
import figures from "./page/figures.mjs" with { type: "text" };
import highlight from "./page/highlight.mjs" with { type: "text" };
import historyPlot from "./page/history_plot.mjs" with { type: "text" };
import inspector from "./page/inspector.mjs" with { type: "text" };
import keys from "./page/keys.mjs" with { type: "text" };
import lane from "./page/lane.mjs" with { type: "text" };
import layoutStyle from "./page/layout.css" with { type: "text" };
import lineStates from "./page/line_states.mjs" with { type: "text" };
import liveStyle from "./page/live.css" with { type: "text" };
import live from "./page/live.mjs" with { type: "text" };
import logs from "./page/logs.mjs" with { type: "text" };
import main from "./page/main.mjs" with { type: "text" };
import marksStyle from "./page/marks.css" with { type: "text" };
import parts from "./page/parts.mjs" with { type: "text" };
import route from "./page/route.mjs" with { type: "text" };
import runState from "./page/run_state.mjs" with { type: "text" };
import runView from "./page/run_view.mjs" with { type: "text" };
import server from "./page/server.mjs" with { type: "text" };
import shell from "./page/shell.mjs" with { type: "text" };
import sourceStyle from "./page/source.css" with { type: "text" };
import sourceView from "./page/source_view.mjs" with { type: "text" };
import sourcesView from "./page/sources_view.mjs" with { type: "text" };
import table from "./page/table.mjs" with { type: "text" };
import tablesStyle from "./page/tables.css" with { type: "text" };
import taskView from "./page/task_view.mjs" with { type: "text" };
import tasksView from "./page/tasks_view.mjs" with { type: "text" };
import testsView from "./page/tests_view.mjs" with { type: "text" };
import tiling from "./page/tiling.mjs" with { type: "text" };
import treemapsStyle from "./page/treemaps.css" with { type: "text" };
import treemaps from "./page/treemaps.mjs" with { type: "text" };
import view from "./page/view.mjs" with { type: "text" };

export const PAGE_MODULES: Readonly<Record<string, string>> = {
  "code.mjs": code,
  "data.mjs": data,
  "figures.mjs": figures,
  "highlight.mjs": highlight,
  "history_plot.mjs": historyPlot,
  "inspector.mjs": inspector,
  "keys.mjs": keys,
  "lane.mjs": lane,
  "line_states.mjs": lineStates,
  "live.mjs": live,
  "logs.mjs": logs,
  "main.mjs": main,
  "parts.mjs": parts,
  "route.mjs": route,
  "run_state.mjs": runState,
  "run_view.mjs": runView,
  "server.mjs": server,
  "shell.mjs": shell,
  "source_view.mjs": sourceView,
  "sources_view.mjs": sourcesView,
  "table.mjs": table,
  "task_view.mjs": taskView,
  "tasks_view.mjs": tasksView,
  "tests_view.mjs": testsView,
  "tiling.mjs": tiling,
  "treemaps.mjs": treemaps,
  "view.mjs": view,
};

export const PAGE_STYLES: string = [
  baseStyle,
  layoutStyle,
  liveStyle,
  marksStyle,
  sourceStyle,
  tablesStyle,
  treemapsStyle,
].join("");
