// @ts-check
/** @import { Catalog, SourceSummary } from "../model.ts" */
/** @import { Project } from "./data.mjs" */
/** @import { Route } from "./route.mjs" */
import { number, percent, plural, share, totalOf } from "./figures.mjs";
import {
  badge,
  breakdown,
  bullets,
  crumbs,
  dash,
  hero,
  notice,
  pathLink,
  sign,
  stackedBar,
  verdictOf,
} from "./parts.mjs";
import { linkTo } from "./route.mjs";
import { table } from "./table.mjs";
import { Treemaps } from "./treemaps.mjs";
import { box, fragment, h, span, useMemo, visible } from "./view.mjs";

/** From this many points between overall and matched coverage, the first misleads. */
const FLATTERING_GAP = 20;

/** @param {{ project: Project, route: Route }} props */
export function SourcesView({ project: { catalog }, route }) {
  const { hasAttribution, warnings } = catalog;
  const folder = route.params.in ?? "";
  const sources = useMemo(
    () => catalog.sources.filter(({ path }) => path.startsWith(folder)).sort(worstFirst),
    [catalog, folder],
  );
  const total = totalOf(sources);
  return fragment(
    hero(
      folder && crumbs(folder),
      headline(catalog, sources),
      total.executable > 0 && breakdown(total, hasAttribution),
    ),
    !hasAttribution && notice(
      h("b", null, "Matched coverage is missing. "),
      `This ${catalog.format} report does not say which test covered a line. Run "parity test" to record that.`,
    ),
    warnings.length > 0 &&
      h("details", { class: "notice" }, h("summary", null, plural(warnings.length, "warning")), bullets(warnings)),
    total.executable > 0 && h(Treemaps, { sources, hasAttribution }),
    sourceTable(sources, route, hasAttribution),
  );
}

/** Failures, and among them those whose owners leave most lines to others. @type {(a: SourceSummary, b: SourceSummary) => number} */
const worstFirst = (a, b) =>
  Math.sign(b.failures.length) - Math.sign(a.failures.length) || b.covered - b.matched - (a.covered - a.matched);

/** @param {SourceSummary} source */
const gapOf = ({ executable, percent, matchedPercent }) => executable ? percent - (matchedPercent ?? 0) : 0;

/** @param {Catalog} catalog @param {readonly SourceSummary[]} sources */
function headline({ hasAttribution, global, sources: all }, sources) {
  const { executable, covered, matched } = totalOf(sources);
  const failing = sources.filter(({ failures }) => failures.length > 0).length;
  const unowned = sources.filter((source) => !source.hasOwner && source.executable > 0).length;
  const summary = [
    plural(sources.length, "source"),
    plural(executable, "executable line"),
    `${number(failing)} failing`,
    `${number(unowned)} without an owner`,
  ];
  // The check leaves out the sources that no test loaded, and counts measured files outside every structure.
  const isOther = sources.length === all.length && Math.abs(global.percent - share(covered, executable)) >= 0.1;
  if (isOther && global.minimum === undefined) {
    summary.push(`${percent(global.percent)} of the files that were measured`);
  }
  const gate = global.minimum !== undefined && badge(
    !global.passed ? "bad" : global.baselined ? "warn" : "good",
    `Global coverage ${global.percent}%, minimum ${global.minimum}%`,
  );
  const title = executable === 0 ? h("h1", null, "No source here has anything to execute.") : h(
    "h1",
    null,
    h("span", null, "Tests cover ", h("b", null, percent(share(covered, executable))), " of the lines. "),
    hasAttribution &&
      h(
        "span",
        null,
        "The sources’ own tests cover ",
        h("b", { class: "accent" }, percent(share(matched, executable))),
        ".",
      ),
  );
  return fragment(title, box("byline", span("muted", summary.join(" · ")), gate));
}

/** @param {readonly SourceSummary[]} rows @param {Route} route @param {boolean} hasAttribution */
function sourceTable(rows, route, hasAttribution) {
  return table({
    route,
    label: "Sources",
    rows,
    nameOf: ({ path }) => path,
    filters: {
      failing: ["Failing", ({ failures }) => failures.length > 0],
      flattered: ["Flattered", (source) => hasAttribution && gapOf(source) >= FLATTERING_GAP],
      unowned: ["No owner", ({ hasOwner, executable }) => !hasOwner && executable > 0],
      survivors: ["Surviving mutants", ({ survivors }) => survivors > 0],
    },
    columns: [
      {
        title: "Source",
        class: "wide",
        sort: ["path", ({ path }) => path],
        cell: (source) =>
          box(
            "entry",
            sign(...verdictOf(source)),
            pathLink(source.path, linkTo("source", { path: source.path })),
            source.survivors > 0 && span("mutant", plural(source.survivors, "survivor")),
            h("span", { class: "reason extra", title: visible(source.failures.join("\n")) }, source.failures[0]),
          ),
      },
      { title: "Coverage", class: "gauge extra", cell: (source) => stackedBar(source, hasAttribution) },
      hasAttribution && {
        title: "Matched",
        hint: "Covered by its owner",
        class: "figure",
        sort: ["matched", ({ executable, matchedPercent }) => executable ? matchedPercent ?? -1 : 101],
        cell: ({ matchedPercent }) => matchedPercent === undefined ? dash() : h("b", null, percent(matchedPercent)),
      },
      {
        title: "Overall",
        hint: "Covered by any test",
        class: "figure",
        sort: ["overall", (source) => source.percent],
        cell: (source) => source.executable ? percent(source.percent) : dash(),
      },
      hasAttribution && {
        title: "Gap",
        hint: "Overall less matched coverage, in points",
        class: "figure extra",
        sort: ["gap", gapOf],
        greatestFirst: true,
        cell: (source) => gapOf(source) >= 0.5 ? `+${Math.round(gapOf(source))}` : dash(),
      },
      {
        title: "Lines",
        hint: "Executable lines",
        class: "figure extra",
        sort: ["lines", ({ executable }) => executable],
        greatestFirst: true,
        cell: ({ executable }) => number(executable),
      },
    ],
  });
}
