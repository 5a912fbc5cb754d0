import { history, type HistoryOptions } from "../impact/history.ts";
import { formatJson } from "../output/escape.ts";
import { type Cell, drawGrid } from "../output/grid.ts";
import { counted, formatDuration } from "../output/wording.ts";
import type { TestHistory } from "../store/history.ts";
import { SUCCESS } from "./exit_codes.ts";
import type { Printer } from "./printer.ts";

const HEADER = ["Test", "Runs", "Failed", "Mean", "Flaky", "Latest"];
const MARKS = { pass: ".", fail: "F", error: "E", skip: "S" } as const;
const SHOWN_RESULTS = 20;

export function historyCommand(flags: HistoryOptions & { format: string }, printer: Printer): number {
  const found = history({ ...flags, onWarning: printer.warn });
  const { tests, runs } = found;
  if (flags.format === "json") return printer.result(formatJson(found)), SUCCESS;
  const last = runs.at(-1);
  const grid = drawGrid(HEADER, tests.map(rowOf), { paint: printer.paint, maxWidth: printer.width, spare: [5] });
  const summary = last
    ? `${counted(tests.length, flags.flaky ? "flaky test" : "test")} in ${
      counted(runs.length, "run")
    }, the last at ${last.at}.`
    : 'The store holds no run. Run "parity test" or "parity ingest" first.';
  printer.result([...tests.length > 0 ? grid : [], `${summary}\n`].join("\n"));
  return SUCCESS;
}

function rowOf({ test, runs, failures, failureRate, meanMs, flaky, results }: TestHistory): Cell[] {
  return [
    { text: test },
    { text: String(runs) },
    failures > 0 ? { text: `${failures} (${Math.round(failureRate * 100)}%)`, tone: "bad" } : { text: "-" },
    { text: formatDuration(meanMs) },
    flaky ? { text: "Y", tone: "caution" } : { text: "-" },
    { text: results.slice(-SHOWN_RESULTS).map(({ status }) => MARKS[status]).join("") },
  ];
}
