// @ts-check
/** @import { Loaded, Section } from "./shell.mjs" */
import { openProject, problemOf } from "./data.mjs";
import { notice, sign } from "./parts.mjs";
import { parseRoute, useRoute } from "./route.mjs";
import { foldRun } from "./run_state.mjs";
import { RunView } from "./run_view.mjs";
import { askChunk, askReading, useFeed } from "./server.mjs";
import { coverageSections, Shell } from "./shell.mjs";
import { TaskView } from "./task_view.mjs";
import { TasksView } from "./tasks_view.mjs";
import { h, useEffect, useRef, useState } from "./view.mjs";

/** The report's views, kept current, and those that only a server can feed. */
export function Live() {
  const route = useRoute();
  const { value: run, isOffline } = useFeed("run", {}, foldRun);
  // An agent edits files while the page keeps the focus, so each new view asks again too.
  const loaded = useProject(run && !isOffline ? `${run.startedAt} ${run.isOpen} ${route.view}` : undefined);
  /** @type {Section[]} */
  const sections = [
    ...coverageSections(loaded, route),
    { title: ["Run", run?.isOpen && sign("busy", "running")], views: { run: () => h(RunView, { run, route }) } },
    { title: "Tasks", views: { tasks: () => h(TasksView, { route }), task: () => h(TaskView, { route }) } },
  ];
  const banner = isOffline && notice(
    h("b", null, "The server does not answer. "),
    "This page keeps trying. After a restart, open the new address that Parity prints.",
  );
  return h(Shell, { sections, route, project: loaded.project, banner });
}

/**
 * Reads the project again when `moment` changes, and when someone comes back to the page, perhaps from an edit.
 * @param {string | undefined} moment Absent while there is no server to ask.
 */
function useProject(moment) {
  const [loaded, setLoaded] = useState(/** @type {Loaded} */ ({}));
  const latest = useRef({ turn: 0, loaded });
  useEffect(() => {
    if (moment === undefined) return undefined;
    const refresh = async () => {
      const turn = ++latest.current.turn;
      const next = await readProject(latest.current.loaded).catch((error) => ({ problem: problemOf(error) }));
      if (turn === latest.current.turn) setLoaded(latest.current.loaded = next);
    };
    refresh();
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [moment]);
  return loaded;
}

/** @param {Loaded} before @returns {Promise<Loaded>} */
async function readProject(before) {
  const reading = await askReading();
  if ("problem" in reading) return reading;
  const { snapshot } = reading;
  if (snapshot === before.project?.id) return before;
  const project = await openProject(snapshot, (name) => askChunk(snapshot, name));
  // With its data at hand, the view that is open changes in place, and keeps its scrolling.
  const { path } = parseRoute(location.hash).params;
  if (before.project) {
    await project.load(project.catalog.sources.find((source) => source.path === path)?.chunk ?? "tests");
  }
  return { project };
}
