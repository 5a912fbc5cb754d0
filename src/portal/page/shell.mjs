// @ts-check
// What surrounds every view.
/** @import { Problem } from "../model.ts" */
/** @import { Project } from "./data.mjs" */
/** @import { Route } from "./route.mjs" */
/** @import { Children } from "./view.mjs" */
import { useKeys } from "./keys.mjs";
import { badge, placeholder } from "./parts.mjs";
import { linkTo } from "./route.mjs";
import { SourceView } from "./source_view.mjs";
import { SourcesView } from "./sources_view.mjs";
import { TestsView, TestView } from "./tests_view.mjs";
import { box, Fragment, fragment, h, span, useLayoutEffect, useRef, visible } from "./view.mjs";

/** @typedef {{ title: Children, views: Readonly<Record<string, () => Children>> }} Section Its first view is its link. */
/** @typedef {{ project?: Project | undefined, problem?: Problem | undefined }} Loaded Neither, while it loads. */

const PROJECT = document.getElementById("page")?.dataset.project;

/** The sections of a report, which the live page has too. @param {Loaded} loaded @param {Route} route @returns {Section[]} */
export function coverageSections({ project, problem }, route) {
  /** @param {(props: { project: Project, route: Route }) => Children} View */
  const view = (View) => () => project ? h(View, { project, route }) : placeholder(problem);
  return [
    { title: "Sources", views: { sources: view(SourcesView), source: view(SourceView) } },
    { title: "Tests", views: { tests: view(TestsView), test: view(TestView) } },
  ];
}

/** @param {{ sections: readonly Section[], route: Route, project: Project | undefined, banner?: Children }} props */
export function Shell({ sections, route, project, banner }) {
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  const current = sections.find(({ views }) => Object.hasOwn(views, route.view));
  const subject = route.params.path ?? route.params.in ?? route.params.id;
  const page = `${route.view} ${subject}`;
  useLayoutEffect(() => {
    document.title = visible([subject, PROJECT, "Parity"].filter(Boolean).join(" · "));
    // The browser restores the scrolling of a page that it has shown before.
    if (history.state !== page) scrollTo(0, 0);
    if (history.state !== page && location.hash) main.current?.focus({ preventScroll: true });
  }, [page]);
  useLayoutEffect(() => void (history.state !== page && history.replaceState(page, "")), [route]);
  useKeys({ "/": () => document.querySelector("input")?.focus() });

  const links = sections.map((section) =>
    h(
      "a",
      { href: linkTo(Object.keys(section.views)[0] ?? ""), "aria-current": section === current && "page" },
      section.title,
    )
  );
  const catalog = project?.catalog;
  return fragment(
    h(
      "header",
      { class: "top" },
      box(
        "top-row",
        h("a", { class: "brand", href: linkTo("sources") }, span("logo"), "Parity", span("muted", PROJECT)),
        h("nav", { "aria-label": "Views" }, links),
        catalog && (catalog.passed ? badge("good", "Check passes") : badge("bad", "Check fails")),
        h("button", { class: "theme", onClick: switchTheme, title: "Light or dark", "aria-label": "Light or dark" }),
      ),
    ),
    h(
      "main",
      { ref: main, tabIndex: -1 },
      banner,
      h(Fragment, { key: page }, current?.views[route.view]?.() ?? placeholder({ message: "No such view here" })),
    ),
  );
}

function switchTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}
