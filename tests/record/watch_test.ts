import assert from "node:assert/strict";
import { watchTests } from "../../src/record/watch.ts";
import { testOf, till } from "../till.ts";

Deno.test("each save runs what it affects, a broken config is survived, and what tests write starts nothing", async () => {
  using p = till();
  const stop = new AbortController();
  const runs = watchTests({ config: p.config, check: false, signal: stop.signal });
  const after = async (save) => {
    const next = runs.next();
    await new Promise((resolve) => setTimeout(resolve, 150));
    save();
    const { results, message } = (await next).value;
    return message ?? results.map(({ test }) => test);
  };
  assert.equal((await runs.next()).value.results.length, 3);
  assert.deepEqual(await after(() => p.edit("src/price.js", "n + 1", "n + 2")), [testOf("ship")]);
  assert.match(await after(() => p.write({ "parity.yaml": "test: [" })), /Invalid YAML/);
  const save = "sed 's/n \\* RATE/n/' src/price.js >log/new; cp log/new src/price.js; rm log/stock.sh";
  const edit = () => p.write({ "parity.yaml": p.settings, "log/stock.sh": save, [testOf("stock")]: "// edited" });
  assert.equal((await after(edit))[0], testOf("stock"));
  assert.ok(
    (await runs.next()).value.results.some(({ test }) => test === testOf("tax")),
    "a save during a run is not lost",
  );
  await assert.rejects(after(() => stop.abort(new Error("stopped"))), /stopped/);
});
