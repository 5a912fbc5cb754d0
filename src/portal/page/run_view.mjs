// @ts-check
/** @import { Tone } from "./parts.mjs" */
/** @import { Route } from "./route.mjs" */
/** @import { Run, RunTest } from "./run_state.mjs" */
import { duration, moment, number } from "./figures.mjs";
import { badge, bar, bullets, dash, facts, hero, notice, pathLink, placeholder, printed } from "./parts.mjs";
import { linkTo } from "./route.mjs";
import { table } from "./table.mjs";
import { box, fragment, h, useEffect, useState } from "./view.mjs";

const SHOWN_FAILURES = 20;

/** In the order of the table. @satisfies {Record<string, [Tone, string]>} */
const STATES = {
  fail: ["bad", "Failed"],
  error: ["bad", "Errored"],
  running: ["busy", "Running"],
  flaky: ["warn", "Flaky"],
  quarantined: ["warn", "Quarantined"],
  waiting: ["plain", "Waiting"],
  unfinished: ["plain", "Not finished"],
  pass: ["good", "Passed"],
  skip: ["plain", "Skipped"],
};

/** @param {RunTest} test @param {boolean} isOpen @returns {keyof STATES} */
function stateOf({ startedAt, result, isQuarantined }, isOpen) {
  if (!result) return !isOpen ? "unfinished" : startedAt ? "running" : "waiting";
  if (isQuarantined && (result.outcome === "fail" || result.outcome === "error")) return "quarantined";
  return result.flaky ? "flaky" : result.outcome;
}

/** @param {keyof STATES} state */
const badgeOf = (state) => badge(STATES[state][0], STATES[state][1]);

/** @param {{ run: Run | undefined, route: Route }} props */
export function RunView({ run, route }) {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = run?.isOpen ? setInterval(() => redraw(Date.now()), 500) : undefined;
    return () => clearInterval(timer);
  }, [run?.isOpen]);
  if (!run) return placeholder(undefined);
  const now = Date.now();
  const { isOpen, passed, notices, startedAt = now, lastAt = now } = run;
  if (!isOpen && !run.startedAt) {
    return placeholder({ message: "No run yet", hint: 'Start "parity test" in this project, and it appears here.' });
  }

  const order = Object.keys(STATES);
  const rows = [...run.tests.values()].map((test) => ({ ...test, state: stateOf(test, isOpen) }))
    .sort((left, right) => order.indexOf(left.state) - order.indexOf(right.state));
  const done = rows.filter(({ result }) => result).length;
  const failed = rows.filter(({ state }) => STATES[state][0] === "bad");
  /** @param {RunTest} test */
  const timeOf = ({ result, startedAt }) => result?.durationMs ?? (isOpen && startedAt ? now - startedAt : -1);

  const withOutput = rows.filter(({ result }) => result?.output).slice(0, SHOWN_FAILURES);
  const failures = withOutput.map(({ test, result, state }, index) =>
    h(
      "details",
      { key: test, class: "card fold", open: index === 0 },
      h(
        "summary",
        null,
        badgeOf(state),
        h("b", null, test),
        result?.timedOutAfter && ` timed out after ${result.timedOutAfter} s`,
      ),
      printed(result?.output ?? ""),
    )
  );
  const isGreen = failed.length === 0 && done === rows.length;
  const ending = passed ? "The run passed" : isGreen ? "The tests passed, but the check failed" : "The run failed";
  return fragment(
    hero(
      h(
        "h1",
        { "aria-live": "polite" },
        passed !== undefined ? ending : isOpen ? "Running tests" : "The run was stopped",
      ),
      facts([
        ["Done", `${number(done)} of ${number(rows.length)}`],
        ["Failed", number(failed.length)],
        ["Time", duration((isOpen ? now : lastAt) - startedAt)],
        ["Started", moment(startedAt)],
      ]),
      box("breakdown", bar([["own", done - failed.length], ["missed", failed.length], ["rest", rows.length - done]])),
    ),
    notices.length > 0 && notice(bullets(notices)),
    failures,
    table({
      route,
      label: "Tests",
      rows,
      nameOf: ({ test }) => test,
      filters: Object.fromEntries(
        Object.entries(STATES).map((
          [name, [, title]],
        ) => [name, [title, (/** @type {{ state: string }} */ row) => row.state === name]]),
      ),
      columns: [
        { title: "State", cell: ({ state }) => badgeOf(state) },
        {
          title: "Test",
          class: "wide",
          sort: ["path", ({ test }) => test],
          cell: ({ test }) => box("entry", pathLink(test, linkTo("test", { path: test }))),
        },
        { title: "Cases", class: "figure extra", cell: ({ result }) => result?.cases.length || dash() },
        {
          title: "Time",
          class: "figure",
          sort: ["time", timeOf],
          greatestFirst: true,
          cell: (test) => timeOf(test) < 0 ? dash() : duration(timeOf(test)),
        },
      ],
    }),
  );
}
