// @ts-check
// A reporter that prints what `spec` would, without the coverage table, and writes down the cases and the lines.
import { writeFileSync } from "node:fs";
import process from "node:process";
import { Readable } from "node:stream";
import { spec } from "node:test/reporters";

/** @typedef {AsyncIterable<import("node:test/reporters").TestEvent>} Events */

/** @param {Events} events */
export default async function* report(events) {
  yield* Readable.from(noting(events)).pipe(new spec());
}

/** @param {Events} events */
async function* noting(events) {
  /** @type {string[]} */
  const titles = [];
  const cases = [];
  let sources;
  for await (const event of events) {
    const { type, data } = event;
    if (type === "test:start") titles[data.nesting] = data.name;
    else if ((type === "test:pass" || type === "test:fail") && data.details.type !== "suite") {
      const name = [...titles.slice(0, data.nesting), data.name].join(" > ");
      const outcome = data.skip ? "skip" : type === "test:pass" ? "pass" : data.todo ? "skip" : "fail";
      cases.push({ name, outcome, durationMs: data.details.duration_ms });
    }
    if (type !== "test:coverage") yield event;
    else {
      sources = data.summary.files.map(({ path, lines, functions }) => ({
        path,
        executable: lines.map(({ line }) => line),
        covered: lines.filter(({ count }) => count > 0).map(({ line }) => line),
        entered: functions.filter(({ count }) => count > 0).map(({ line }) => line),
      }));
    }
  }
  writeFileSync(String(process.env.PARITY_ANSWER), JSON.stringify({ cases, sources }));
}
