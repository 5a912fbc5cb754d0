// @ts-check
// Small pieces that several views share.
/** @import { Counts, Problem, SourceSummary } from "../model.ts" */
/** @import { Children } from "./view.mjs" */
import { number, percent, share } from "./figures.mjs";
import { linkTo } from "./route.mjs";
import { box, h, span, visible } from "./view.mjs";

/** @typedef {"good" | "warn" | "bad" | "busy" | "plain"} Tone */
/** @typedef {"own" | "other" | "missed"} LineState */

/** Every tone has a sign, so that none rests on colour. */
const SIGNS = { good: "✓", warn: "!", bad: "✕", busy: "●", plain: "–" };

/** @param {Tone} tone @param {string} label */
export function badge(tone, label) {
  return span(`badge ${tone}`, h("span", { "aria-hidden": true }, SIGNS[tone]), label);
}

/** A badge with its sign alone. @param {Tone} tone @param {string} label */
export function sign(tone, label) {
  return h("span", { class: `sign ${tone}`, role: "img", "aria-label": label, title: label }, SIGNS[tone]);
}

/** @param {SourceSummary} source @returns {[Tone, string]} */
export function verdictOf({ failures, isBaselined }) {
  return failures.length > 0 ? ["bad", "Fails"] : isBaselined ? ["warn", "In the baseline"] : ["good", "Passes"];
}

/** A path whose file name stands out, and is the last part to be cut short. @param {string} path */
export function pathParts(path) {
  const cut = path.lastIndexOf("/") + 1;
  return [span("muted", path.slice(0, cut)), span("", path.slice(cut))];
}

/** @param {string} path @param {string} href */
export function pathLink(path, href) {
  return h("a", { class: "path", href, title: visible(path) }, pathParts(path));
}

/** @param {boolean} hasAttribution @returns {Record<LineState, string>} */
export function stateNames(hasAttribution) {
  return hasAttribution
    ? { own: "Covered by its owner", other: "Covered only by others", missed: "Not covered" }
    : { own: "Covered", other: "Covered", missed: "Not covered" };
}

/** @param {Counts} counts @param {boolean} hasAttribution @returns {[LineState, number][]} */
function partsOf({ executable, covered, matched }, hasAttribution) {
  const missed = /** @type {[LineState, number]} */ (["missed", executable - covered]);
  return hasAttribution ? [["own", matched], ["other", covered - matched], missed] : [["own", covered], missed];
}

/** Parts of a whole, side by side. @param {readonly [LineState | "rest", number][]} parts */
export function bar(parts) {
  return box("bar", parts.map(([state, count]) => count > 0 && h("i", { class: state, style: { flexGrow: count } })));
}

/** The states of some lines. @param {Counts} counts @param {boolean} hasAttribution */
export const stackedBar = (counts, hasAttribution) => bar(partsOf(counts, hasAttribution));

/** @param {Counts} counts @param {boolean} hasAttribution */
export function breakdown(counts, hasAttribution) {
  const keys = partsOf(counts, hasAttribution).map(([state, count]) =>
    h(
      "li",
      null,
      span(`mark ${state}`),
      stateNames(hasAttribution)[state],
      h("b", null, percent(share(count, counts.executable))),
      span("muted", number(count)),
    )
  );
  return box("breakdown", stackedBar(counts, hasAttribution), h("ul", { class: "keys" }, keys));
}

/** @param {[label: string, value: Children][]} pairs */
export function facts(pairs) {
  return h(
    "dl",
    { class: "facts" },
    pairs.map(([label, value]) => box("", h("dt", null, label), h("dd", null, value))),
  );
}

/** The top of a view. @param {Children[]} children */
export const hero = (...children) => h("header", { class: "hero" }, ...children);

/** Stands in a cell that has no value. */
export const dash = () => span("muted", "–");

/** @param {readonly string[]} texts */
export const bullets = (texts) => h("ul", null, texts.map((text) => h("li", null, text)));

/** @param {Children[]} children */
export const notice = (...children) => h("div", { class: "notice", role: "note" }, ...children);

/** Stands in for a view that has nothing to show. @param {Problem | undefined} problem Absent while it loads. */
export function placeholder(problem) {
  if (!problem) return h("div", { class: "placeholder", "aria-busy": true });
  return box("placeholder", h("h1", null, problem.message), problem.hint && h("p", null, problem.hint));
}

/** Links to the folders above a path. @param {string} path */
export function crumbs(path) {
  const folders = path.split("/").slice(0, -1).map((name, index, names) =>
    h("a", { href: linkTo("sources", { in: `${names.slice(0, index + 1).join("/")}/` }) }, name)
  );
  return h(
    "nav",
    { class: "crumbs", "aria-label": "Folders" },
    h("a", { href: linkTo("sources") }, "Sources"),
    folders,
  );
}

/** What a program printed, without the sequences that steer a terminal. @param {string} text */
export function printed(text) {
  // deno-lint-ignore no-control-regex
  const plain = text.replace(/\x1b\[[0-?]*[ -/]*[@-~]/g, "").replace(/\r\n?/g, "\n");
  return h("pre", { class: "printed", tabIndex: 0 }, plain);
}
