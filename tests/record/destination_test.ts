import assert from "node:assert/strict";
import { loadConfig } from "../../src/config/load.ts";
import { destinationOf, waitingFor, withoutRepeats } from "../../src/record/destination.ts";
import { warnings } from "../shop.ts";
import { till } from "../till.ts";

Deno.test("a destination that the check would not read is warned of, once", () => {
  using p = till({ config: { coverage_xml: "lcov.info" } });
  const { all, onWarning } = warnings();
  const options = { onWarning: withoutRepeats(onWarning), onEvent: ({ message }) => all.push(message) };
  for (const _ of [1, 2]) {
    assert.equal(destinationOf(loadConfig({ config: p.config }), options).target, p.path(".parity/per-test"));
  }
  waitingFor(options).onWait();
  assert.deepEqual(all.map((line) => line.slice(0, 24)), ['"parity check" will not ', "Waiting for another run "]);
});

Deno.test("a published set knows the sources that tests generated", async () => {
  using p = till({ files: { "log/tax.sh": "echo >src/made.js" } });
  await p.run();
  assert.ok("src/made.js" in p.json(".parity/per-test/index.json").sources);
});
