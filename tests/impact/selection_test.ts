import assert from "node:assert/strict";
import { ingest } from "../../src/impact/ingest.ts";
import { tableTill, TWO_TESTS } from "../record/table_runner.ts";
import { recordedTill, testOf, till } from "../till.ts";
import { variables } from "../variables.ts";

Deno.test("each cause selects its tests, and says why", async () => {
  const files = {
    "a.sql": "",
    "web/package.json": "{}",
    [testOf("stock")]: 'import "../src/stock.js"; process.env.PARITY_TILL;',
  };
  using p = await recordedTill({ files, config: { impact: { inputs: { "tests/tax*": ["*.sql"] } } } });
  const everyone = (reason) => ({ ship: reason, stock: reason, tax: reason });
  const advice = "and this runner's reads are not traced: list it in impact.ignore or impact.inputs";
  const cases = [
    ["log/anything", "x", {}],
    ["a.sql", "x", { tax: "depends on a.sql, which changed, by impact.inputs" }],
    [testOf("ship"), "// edited", { ship: "was edited" }],
    [testOf("new"), "", { new: "is new, or has not finished a run" }],
    ["src/__mocks__/pg.js", "", everyone("src/__mocks__/pg.js is new, and it sets up the run")],
    ["yarn.lock", "", everyone("yarn.lock is new, and it sets up the run")],
    ["web/package.json", "{ }", everyone(`web/package.json changed, ${advice}`)],
    [
      "parity.yaml",
      { ...p.settings, test: { ...p.settings.test, coverage: "x.info" } },
      everyone("the runtime, its packages or the test settings changed"),
    ],
  ];
  for (const [path, content, expected] of cases) {
    const before = [...Object.keys(files), testOf("ship"), "parity.yaml"].includes(path) ? p.read(path) : undefined;
    p.write({ [path]: content });
    assert.deepEqual(await p.reasons(), expected);
    before === undefined ? p.remove(path) : p.write({ [path]: before });
  }
  using _ = variables({ PARITY_TILL: "1" });
  assert.deepEqual(await p.reasons(), { stock: "names the variable PARITY_TILL, which is new" });
});

Deno.test("scenario 30: failed, flaky, quarantined and listed tests always run", async () => {
  using p = till({ config: { impact: { always: ["tests/stock*"] } }, test: { quarantine: ["tests/ship*"] } });
  assert.equal((await p.reasons()).tax, "the store has no record of a run");
  p.write({ "log/tax.sh": "exit 1" });
  await p.run();
  assert.deepEqual(await p.reasons(), {
    ship: "is quarantined",
    stock: "is listed in impact.always",
    tax: "failed last time",
  });
  p.write({ "log/tax.sh": "" });
  await p.run({ affected: true });
  assert.equal((await p.reasons()).tax, "is flaky");
});

Deno.test("a test that starts processes runs after any change, where that is not traced", async () => {
  using p = await recordedTill({
    files: { [testOf("stock")]: 'import { execSync } from "node:child_process"; execSync("x");' },
  });
  assert.deepEqual(await p.selected(), []);
  p.edit("src/price.js", "n + 1", "n + 2");
  assert.deepEqual(await p.selected(), ["ship", "stock"]);
});

Deno.test("TIA-RUN-002 an ingested edge selects a test, but an ingested pass never lets one be skipped", async () => {
  using p = till();
  const results = [{ test: testOf("stock"), status: "pass", coverage: [{ path: "src/price.js", coveredLines: [3] }] }];
  await ingest({ config: p.config, source: { version: 1, runId: "r", results } });
  assert.deepEqual(await p.selected(), ["ship", "stock", "tax"]);
  await p.run();
  assert.deepEqual(await p.selected(), []);
  p.edit("src/price.js", "n * RATE", "n");
  assert.equal((await p.reasons()).stock, "used src/price.js, which changed, in an ingested run");
});

Deno.test("a mode, a link, a declared input that is also ignored, and a walk of folders are all seen", async () => {
  const files = { "a.md": "", [testOf("stock")]: 'import "../src/stock.js"; readdirSync("src");' };
  using p = till({ files, config: { impact: { ignore: ["log/", "*.md"], inputs: { "tests/tax*": ["a.md"] } } } });
  Deno.symlinkSync("src", p.path("current"));
  await p.run();
  p.edit("src/price.js", "return 0", "return 1");
  assert.deepEqual(await p.reasons(), { stock: "walks folders, and src/price.js changed" });
  p.write({ "a.md": "changed" });
  Deno.chmodSync(p.path(testOf("ship")), 0o755);
  assert.deepEqual(await p.selected(), ["ship", "stock", "tax"]);
  await p.run();
  p.remove("current");
  Deno.symlinkSync("tests", p.path("current"));
  assert.equal((await p.selected()).length, 3);
});

Deno.test("TIA-RUN-003 an ingested variable selects its test when it changes", async () => {
  using p = till();
  const results = [{ test: testOf("tax"), status: "pass", inputs: [{ kind: "env", name: "PARITY_INGESTED" }] }];
  await ingest({ config: p.config, source: { version: 1, runId: "r", results } });
  await p.run();
  assert.deepEqual(await p.selected(), []);
  using _ = variables({ PARITY_INGESTED: "1" });
  assert.deepEqual(await p.selected(), ["tax"]);
});

Deno.test("a test that copies the environment is selected by a variable that its code mentions", async () => {
  using p = tableTill({ [testOf("tax")]: [{ ...TWO_TESTS[testOf("tax")][0], seen: { copiesEnvironment: true } }] });
  await p.run();
  using _unrelated = variables({ PARITY_UNRELATED: "1" });
  assert.deepEqual(await p.selected(), []);
  using _mentioned = variables({ SHIP_RATE: "1" });
  assert.deepEqual(await p.reasons(), { tax: "copies the environment, in which SHIP_RATE is new" });
  assert.deepEqual([(await p.run({ affected: true })).ran, await p.selected()], [["tax"], []]);
});

Deno.test("a change reaches a test through a vendor folder that no package manager made", async () => {
  const files = {
    "src/vendor/rates.js": 'export { RATE } from "../price.js";',
    [testOf("stock")]: 'import "../src/stock.js"; import "../src/vendor/rates.js";',
  };
  using p = await recordedTill({ files });
  p.edit("src/price.js", "RATE = 2", "RATE = 3");
  assert.match((await p.reasons()).stock, /^loads src\/price.js/);
});
