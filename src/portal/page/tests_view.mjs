// @ts-check
/** @import { TestDetail } from "../model.ts" */
/** @import { Project } from "./data.mjs" */
/** @import { Route } from "./route.mjs" */
import { useChunk } from "./data.mjs";
import { duration, number, percent, plural, share } from "./figures.mjs";
import { historyPlot } from "./history_plot.mjs";
import { badge, bar, dash, facts, hero, notice, pathLink, placeholder } from "./parts.mjs";
import { linkTo } from "./route.mjs";
import { table } from "./table.mjs";
import { box, fragment, h, span, useMemo } from "./view.mjs";

const NO_HISTORY = 'There is no history yet. "parity test" and "parity ingest" record it.';

/** @param {TestDetail} test */
const failedLast = ({ results }) => ["fail", "error"].includes(results.at(-1)?.[0] ?? "");
/** @param {TestDetail} test */
const reachOf = ({ reach }) => reach.filter(([, count]) => count > 0).length;
/** @param {TestDetail} test */
const meanOf = ({ meanMs }) => meanMs === undefined ? dash() : duration(meanMs);
/** @param {TestDetail} test */
const badgesOf = (test) => [failedLast(test) && badge("bad", "Failed last"), test.flaky && badge("warn", "Flaky")];

/** @param {{ project: Project, route: Route }} props */
export function TestsView({ project, route }) {
  const { chunk, problem } = useChunk(project, "tests");
  const rows = useMemo(
    () =>
      chunk?.map((test, index) => ({ ...test, path: project.catalog.tests[index] ?? "" }))
        .sort((left, right) => (right.meanMs ?? -1) - (left.meanMs ?? -1)),
    [chunk],
  );
  if (!rows) return placeholder(problem);
  const hasHistory = rows.some(({ results }) => results.length > 0);
  const totalMs = rows.reduce((sum, { meanMs = 0 }) => sum + meanMs, 0);
  return fragment(
    hero(
      h("h1", null, plural(rows.length, "test")),
      hasHistory && facts([
        ["Total time", duration(totalMs)],
        ["Slowest", duration(rows[0]?.meanMs ?? 0)],
        ["Flaky", number(rows.filter(({ flaky }) => flaky).length)],
        ["Failed last", number(rows.filter(failedLast).length)],
      ]),
    ),
    !hasHistory && notice(NO_HISTORY),
    table({
      route,
      label: "Tests",
      rows,
      order: "-time",
      nameOf: ({ path }) => path,
      filters: {
        flaky: ["Flaky", ({ flaky }) => flaky],
        failed: ["Failed last", failedLast],
        unowning: ["Own no source", ({ owns }) => owns.length === 0],
      },
      columns: [
        {
          title: "Test",
          class: "wide",
          sort: ["path", ({ path }) => path],
          cell: (test) => box("entry", pathLink(test.path, linkTo("test", { path: test.path })), badgesOf(test)),
        },
        hasHistory && { title: "History", class: "gauge extra", cell: historyPlot },
        hasHistory && {
          title: "Mean time",
          class: "figure",
          sort: ["time", ({ meanMs }) => meanMs ?? -1],
          greatestFirst: true,
          cell: meanOf,
        },
        hasHistory && {
          title: "Failures",
          class: "figure",
          sort: ["failures", ({ failures, results }) => failures / (results.length || 1)],
          greatestFirst: true,
          cell: ({ failures, results }) => span(failures ? "" : "muted", `${failures} of ${results.length}`),
        },
        project.catalog.hasAttribution && {
          title: "Sources",
          hint: "How many sources it executes",
          class: "figure extra",
          sort: ["sources", reachOf],
          greatestFirst: true,
          cell: (test) => number(reachOf(test)),
        },
      ],
    }),
  );
}

/** @param {{ project: Project, route: Route }} props */
export function TestView({ project, route }) {
  const { path = "" } = route.params;
  const { sources, tests, hasAttribution } = project.catalog;
  const { chunk, problem } = useChunk(project, "tests");
  const test = chunk?.[tests.indexOf(path)];
  if (!test) return placeholder(chunk ? { message: "No such test in this report", hint: path } : problem);
  const rows = test.reach.flatMap(([index, count]) => {
    const source = sources[index];
    return source ? [{ source, count, isOwned: test.owns.includes(index) }] : [];
  }).sort((left, right) => Number(right.isOwned) - Number(left.isOwned) || right.count - left.count);
  return fragment(
    hero(
      h("nav", { class: "crumbs" }, h("a", { href: linkTo("tests") }, "Tests")),
      box("byline", h("h1", null, path), badgesOf(test)),
      test.results.length > 0 && facts([
        ["Mean time", meanOf(test)],
        ["Failures", `${test.failures} of ${plural(test.results.length, "run")}`],
        ["History, oldest first", historyPlot(test)],
      ]),
    ),
    !hasAttribution && notice("This coverage does not say what a test executes. These are the sources that it owns."),
    table({
      route,
      label: "Sources",
      rows,
      nameOf: ({ source }) => source.path,
      filters: { owned: ["Owned", ({ isOwned }) => isOwned] },
      columns: [
        {
          title: "Source",
          class: "wide",
          sort: ["path", ({ source }) => source.path],
          cell: ({ source, isOwned }) =>
            box(
              "entry",
              pathLink(source.path, linkTo("source", { path: source.path, test: path })),
              isOwned && span("tag", "owned"),
            ),
        },
        hasAttribution && {
          title: "Covered by this test",
          class: "gauge extra",
          cell: ({ source: { executable }, count, isOwned }) =>
            bar([[isOwned ? "own" : "other", count], ["rest", executable - count]]),
        },
        hasAttribution && {
          title: "Share",
          class: "figure",
          sort: ["share", ({ source, count }) => share(count, source.executable)],
          greatestFirst: true,
          cell: ({ source, count }) => percent(share(count, source.executable)),
        },
        hasAttribution && {
          title: "Lines",
          class: "figure",
          sort: ["lines", ({ count }) => count],
          greatestFirst: true,
          cell: ({ source, count }) => `${number(count)} of ${number(source.executable)}`,
        },
      ],
    }),
  );
}
