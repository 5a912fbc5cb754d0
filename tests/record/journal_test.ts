import assert from "node:assert/strict";
import { history } from "../../src/impact/history.ts";
import { Store } from "../../src/store/store.ts";
import { eventually } from "../processes.ts";
import { recordedTill, testOf, till } from "../till.ts";
import { variables } from "../variables.ts";
import { tableTill, TWO_TESTS } from "./table_runner.ts";

Deno.test("scenario 31: results are stored while the run goes on, so a stopped run owes only the rest", async () => {
  using p = till({ files: { "log/tax.sh": "sleep 600" } });
  const stop = new AbortController();
  const running = p.run({ signal: stop.signal });
  await eventually(() => p.list().includes(".parity") && history({ config: p.config }).tests.length === 2);
  stop.abort(new Error("stopped"));
  await assert.rejects(running, /stopped/);
  assert.deepEqual([await p.selected(), history({ config: p.config }).runs.length], [["tax"], 1]);
});

Deno.test("a pass whose evidence was cut short has history, but is still owed", async () => {
  using p = tableTill({ ...TWO_TESTS, [testOf("tax")]: [{ ...TWO_TESTS[testOf("tax")][0], isCut: true }] });
  await p.run();
  assert.deepEqual([(await p.run({ affected: true })).ran, history({ config: p.config }).tests[1].runs], [["tax"], 2]);
});

Deno.test("a file that is edited during the run counts as seen by nobody", async () => {
  using p = till({ files: { "log/ship.sh": "echo >>src/stock.js" } });
  const original = p.read("src/stock.js");
  await p.run();
  p.write({ "src/stock.js": original });
  assert.deepEqual(await p.selected(), ["stock"]);
});

Deno.test("a failure under another value of a variable is no flake, and the value is stored nowhere", async () => {
  const files = { [testOf("tax")]: "process.env.PARITY_JOURNAL;", "log/tax.sh": '[ -z "$PARITY_JOURNAL" ] || exit 1' };
  using p = till({ files });
  {
    using _ = variables({ PARITY_JOURNAL: "hunter2-secret" });
    assert.equal((await p.run()).passed, false);
  }
  assert.deepEqual((await p.run({ affected: true })).ran, ["tax"]);
  assert.deepEqual([await p.selected(), p.read(".parity/store.sqlite").includes("hunter2")], [[], false]);
});

Deno.test("a store that cannot be written fails the run with one error", async () => {
  using p = await recordedTill();
  {
    using store = new Store(p.root);
    store.write(() => store.run("CREATE TRIGGER full BEFORE INSERT ON runs BEGIN SELECT raise(ABORT, 'full'); END"));
  }
  await assert.rejects(p.run(), { name: "ParityError", message: /^Cannot use the store \S+: full$/ });
});
