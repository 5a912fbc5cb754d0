// @ts-check
// The panel beside a source: the tests and the surviving mutants of the chosen line, or of the whole file.
/** @import { Catalog, SourceDetail } from "../model.ts" */
/** @import { Listing } from "./code.mjs" */
/** @import { Route } from "./route.mjs" */
/** @import { Children } from "./view.mjs" */
import { number, plural } from "./figures.mjs";
import { countWithin } from "./line_states.mjs";
import { pathParts } from "./parts.mjs";
import { linkTo, linkWith } from "./route.mjs";
import { box, h, span, useState, visible } from "./view.mjs";

const FIRST_TESTS = 50;

/** @param {{ catalog: Catalog, detail: SourceDetail, listing: Listing, line: number | undefined, route: Route }} props */
export function Inspector({ catalog, detail, listing, line, route }) {
  const [showsAll, setShowsAll] = useState(false);
  const tests = detail.tests.filter(([, lines]) => line === undefined || countWithin(lines, line, line) > 0)
    .map(([test, lines]) => ({
      name: catalog.tests[test] ?? "",
      isOwner: detail.owners.includes(test),
      count: countWithin(lines),
    }))
    .sort((left, right) => Number(right.isOwner) - Number(left.isOwner) || right.count - left.count);
  const survivors = line === undefined ? detail.survivors : listing.survivors.get(line) ?? [];
  const state = listing.states[line ?? 0];
  const isUnplaced = !detail.executable;

  const items = (showsAll ? tests : tests.slice(0, FIRST_TESTS)).map(({ name, isOwner, count }) => {
    const isChosen = name === route.params.test;
    return h(
      "li",
      { key: name },
      h(
        "a",
        {
          href: linkWith(route, { test: isChosen ? undefined : name }),
          "aria-current": isChosen,
          title: visible(name),
        },
        span("path", pathParts(name)),
        isOwner && span("tag", "owner"),
        catalog.hasAttribution &&
          h("span", { class: "muted", title: `It covers ${plural(count, "line")} here` }, number(count)),
      ),
    );
  });
  const mutants = survivors.map(({ line, mutator, before, after }) =>
    h(
      "li",
      null,
      h(
        "a",
        { class: "change", href: linkWith(route, { line }) },
        span("muted", `Line ${line} · ${mutator}`),
        h("del", null, before),
        h("ins", null, after),
      ),
    )
  );
  return h(
    "aside",
    { class: `card inspector ${line === undefined ? "" : "of-line"}`, "aria-label": "Tests and mutants" },
    box(
      "toolbar",
      h("h2", null, line === undefined ? "Whole file" : `Line ${line}`),
      line !== undefined && h("a", { class: "chip", href: linkWith(route, { line: undefined }) }, "Whole file"),
    ),
    h(
      "p",
      { role: "status" },
      state && span(`mark ${state}`),
      line === undefined
        ? span("muted", "Choose a line to list its tests, or a test to see its lines.")
        : state
        ? listing.stateNames[state]
        : isUnplaced
        ? "Not covered, or nothing to execute"
        : "Nothing to execute",
    ),
    state && state !== "missed" && tests.length === 0 &&
      h("p", { class: "muted" }, "The coverage names no test for this line."),
    listing.inFocus && focusNote(route),
    line !== undefined && mutantList(mutants),
    tests.length > 0 &&
      [
        h("h3", null, plural(tests.length, "test"), catalog.hasAttribution && span("muted", "lines of this file")),
        h("ul", { class: "list" }, items),
      ],
    items.length < tests.length &&
      box("foot", h("button", { onClick: () => setShowsAll(true) }, `Show all ${number(tests.length)}`)),
    line === undefined && mutantList(mutants),
  );
}

/** @param {Route} route */
function focusNote(route) {
  const { test } = route.params;
  return box(
    "focus",
    h("span", null, "Showing the lines of ", h("b", null, test)),
    h("a", { class: "onward", href: linkTo("test", { path: test }) }, "All that it covers"),
    h("a", { class: "onward", href: linkWith(route, { test: undefined }) }, "Show every line"),
  );
}

/** @param {Children[]} items */
function mutantList(items) {
  return items.length > 0 &&
    [h("h3", null, plural(items.length, "surviving mutant")), h("ul", { class: "list" }, items)];
}
