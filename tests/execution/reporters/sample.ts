// One run with every outcome, for reporters to follow.
import { Reporting } from "../../../src/execution/reporters/reporting.ts";

const result = (line, description, groupPath, status, more = {}) => {
  return { test: { description, groupPath, file: "a_test.ts", line }, status, durationMs: 1500, output: "", ...more };
};

export const RESULTS = [
  result(1, "adds", ["Cart"], "pass", { output: "a & b", flaky: true }),
  result(2, "<sums>", ["Cart", "tax"], "fail", { error: { name: "AssertionError", message: "1 !== 2\nmore" } }),
  result(3, "waits\x1b[2J", ["Cart"], "error", { error: { name: "TimeoutError", message: "Timed out" } }),
  result(4, "later", [], "skip"),
];

export function follow(reporter, workers = 1) {
  const reporting = new Reporting(reporter);
  reporting.start({ total: RESULTS.length, workers, seed: 5 });
  for (const each of RESULTS) reporting.add(each, 1);
  return reporting.finish();
}

/** What a built-in reporter prints, without the run's duration. */
export function printed(Reporter, { workers = 1, isColoured = false } = {}) {
  let text = "";
  follow(new Reporter({ write: (more) => text += more, isColoured }), workers);
  return text.replace(/ in [\d.]+ m?s/, "");
}
