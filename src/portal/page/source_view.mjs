// @ts-check
/** @import { Catalog, SourceDetail, SourceSummary } from "../model.ts" */
/** @import { Listing } from "./code.mjs" */
/** @import { Project } from "./data.mjs" */
/** @import { Route } from "./route.mjs" */
import { Code } from "./code.mjs";
import { useChunk } from "./data.mjs";
import { plural } from "./figures.mjs";
import { highlight } from "./highlight.mjs";
import { Inspector } from "./inspector.mjs";
import { useKeys } from "./keys.mjs";
import { statesOf, stretchesOf, tally } from "./line_states.mjs";
import { badge, breakdown, bullets, crumbs, hero, notice, placeholder, stateNames, verdictOf } from "./parts.mjs";
import { linkWith, parseRoute, replaceRoute } from "./route.mjs";
import { box, fragment, h, span, useLayoutEffect, useMemo } from "./view.mjs";

/** @param {{ project: Project, route: Route }} props */
export function SourceView({ project, route }) {
  const index = project.catalog.sources.findIndex(({ path }) => path === route.params.path);
  const source = project.catalog.sources[index];
  if (!source) return placeholder({ message: "No such source in this report", hint: route.params.path });
  return h(Source, { project, route, source, index });
}

/** @param {{ project: Project, route: Route, source: SourceSummary, index: number }} props */
function Source({ project, route, source, index }) {
  const { catalog } = project;
  const { chunk, problem } = useChunk(project, source.chunk);
  const detail = chunk?.[index];
  if (!detail) return placeholder(problem);
  const { text, executable, covered, advice } = detail;
  const unplaced = executable ? 0 : source.executable - source.covered;
  const lastLine = Math.max(executable?.at(-1) ?? 0, covered.at(-1) ?? 0);
  return fragment(
    hero(
      crumbs(source.path),
      box("byline", h("h1", null, source.path.split("/").at(-1)), badge(...verdictOf(source))),
      source.executable > 0 ? breakdown(source, catalog.hasAttribution) : span("muted", "It has nothing to execute."),
    ),
    source.failures.length > 0 &&
      h(
        "details",
        { class: "notice bad" },
        h("summary", null, source.failures.join(" · ")),
        bullets(advice),
      ),
    unplaced > 0 && notice(`No test covers ${plural(unplaced, "line")}, but this coverage does not say which.`),
    "lines" in text && lastLine > text.lines.length + 1 &&
      notice(`The coverage names line ${lastLine}, past the end of this file. It was measured on other content.`),
    "lines" in text
      ? h(Reader, { catalog, route, path: source.path, detail, lines: text.lines })
      : notice(`The text of this source is left out, because ${text.omittedBecause}.`),
  );
}

/** @param {{ catalog: Catalog, route: Route, path: string, detail: SourceDetail, lines: readonly string[] }} props */
function Reader({ catalog, route, path, detail, lines }) {
  const { test } = route.params;
  const runs = useMemo(() => highlight(path, lines), [lines]);
  const listing = useMemo(() => listingOf(catalog, detail, { lines, runs }, test), [runs, test]);
  const stretches = useMemo(() => stretchesOf(listing.states), [runs]);
  const asked = Number(route.params.line);
  const line = Number.isInteger(asked) && asked >= 1 && asked <= lines.length ? asked : undefined;
  useLayoutEffect(() => reveal(line), [line]);

  const gaps = stretches.filter(({ state }) => state !== "own").map(({ first }) => first)
    .concat([...listing.survivors.keys()]).sort((left, right) => left - right);
  /** Keys can come faster than renders, so this asks the address. @param {(line: number) => number | undefined} next */
  const move = (next) => () => {
    const now = parseRoute(location.hash);
    replaceRoute(linkWith(now, { line: next(Number(now.params.line) || 0) }));
  };
  const nextGap = move((line) => gaps.find((gap) => gap > line) ?? gaps[0]);
  const previousGap = move((line) => gaps.findLast((gap) => gap < line) ?? gaps.at(-1));
  const down = move((line) => Math.min(line + 1, lines.length));
  const up = move((line) => Math.max(line - 1, 1));
  const wholeFile = move(() => undefined);
  useKeys({ n: inCode(nextGap), p: inCode(previousGap), j: inCode(down), k: inCode(up), Escape: inCode(wholeFile) });
  useKeys({ ArrowDown: down, ArrowUp: up }, ".code");

  /** @param {number} line */
  const onChoose = (line) => move(() => line)();
  const strip = useMemo(() =>
    h(
      "div",
      { class: "strip", "aria-hidden": true },
      stretches.map(({ state, first, last }) =>
        h("i", {
          class: state,
          style: { left: `${(first - 1) / lines.length * 100}%`, width: `${(last - first + 1) / lines.length * 100}%` },
          onClick: () => onChoose(first),
        })
      ),
    ), [stretches]);
  /** @param {string} label @param {string} key @param {() => void} onClick */
  const button = (label, key, onClick) =>
    h("button", { onClick, disabled: gaps.length === 0, "aria-keyshortcuts": key }, label, h("kbd", null, key));
  return box(
    "reader",
    h(
      "section",
      { class: "card" },
      box(
        "toolbar",
        h("b", null, path.split("/").at(-1)),
        strip,
        button("Previous", "p", previousGap),
        button("Next gap", "n", nextGap),
      ),
      h(Code, { listing, chosen: line, onChoose }),
    ),
    h(Inspector, { catalog, detail, listing, line, route }),
  );
}

/**
 * @param {Catalog} catalog @param {SourceDetail} detail @param {Pick<Listing, "lines" | "runs">} text
 * @param {string | undefined} chosenTest
 * @returns {Listing}
 */
function listingOf({ tests, hasAttribution }, detail, text, chosenTest) {
  const count = text.lines.length;
  const focus = hasAttribution ? detail.tests.find(([test]) => tests[test] === chosenTest) : undefined;
  return {
    ...text,
    states: statesOf(detail, count, hasAttribution),
    stateNames: stateNames(hasAttribution),
    testCounts: tally(detail.tests.map(([, lines]) => lines), count),
    inFocus: focus && tally([focus[1]], count),
    survivors: Map.groupBy(detail.survivors, ({ line }) => line),
  };
}

/** With the focus in the code, a screen reader says the line, and Tab leads to its tests. @param {() => void} action */
function inCode(action) {
  return () => {
    /** @type {HTMLElement} */ (document.querySelector(".code")).focus({ preventScroll: true });
    action();
  };
}

/** Scrolls to a line, unless it is well in view. @param {number | undefined} line */
function reveal(line) {
  const top = document.getElementById(`L${line}`)?.getBoundingClientRect().top;
  const floor = innerHeight * (matchMedia("(width < 900px)").matches ? 0.55 : 0.95);
  if (top !== undefined && (top < 110 || top > floor)) scrollBy(0, top - innerHeight / 3);
}
