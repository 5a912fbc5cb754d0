// @ts-check
/** @import { TestDetail } from "../model.ts" */
import { duration, plural } from "./figures.mjs";
import { dash } from "./parts.mjs";
import { h } from "./view.mjs";

/** A bar for each result, oldest first, as high as it took long. A failure has a cross. @param {TestDetail} test */
export function historyPlot({ results, failures }) {
  if (results.length === 0) return dash();
  const longest = Math.max(1, ...results.map(([, durationMs]) => durationMs));
  const bars = results.map(([status, durationMs]) =>
    h("i", {
      class: status,
      style: { height: `${Math.max(8, durationMs / longest * 100)}%` },
      title: `${status}, ${duration(durationMs)}`,
    })
  );
  const label = `${plural(results.length, "run")}, ${plural(failures, "failure")}, the longest ${duration(longest)}`;
  return h("div", { class: "plot", role: "img", "aria-label": label }, bars);
}
