// @ts-check
// A reporter that writes down the files that `node --test` queues, and then ends the run.
import { writeFileSync } from "node:fs";
import process from "node:process";

/** @param {AsyncIterable<import("node:test/reporters").TestEvent>} events */
export default async function list(events) {
  const files = [];
  // Every file is queued before the first one ends.
  for await (const { type, data } of events) {
    if (type === "test:enqueue") files.push(data.name);
    else if (type === "test:pass" || type === "test:fail") break;
  }
  writeFileSync(String(process.env.PARITY_ANSWER), JSON.stringify({ major: parseInt(process.versions.node), files }));
  process.exit(0);
}
