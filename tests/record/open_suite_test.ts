import assert from "node:assert/strict";
import { tableTill, TWO_TESTS } from "./table_runner.ts";

Deno.test("a runner starts only if a test must run or the list of tests may have changed", async () => {
  using p = tableTill(TWO_TESTS);
  await p.run();
  assert.deepEqual(p.log.splice(0).filter((line) => !line.startsWith("tests/")), ["open", "closed after abort: true"]);
  p.remove(".parity/per-test");
  assert.deepEqual([(await p.run({ affected: true })).ran, p.log], [[], []]);
  p.edit("src/stock.js", "3", "4");
  assert.deepEqual([await p.selected(), p.log], [["stock"], []]);
  p.remove("tests/stock.test.js");
  assert.deepEqual([await p.selected(), p.log[0]], [[], "open"]);
});

Deno.test("a runner that finds no test is an error with its remedy", async () => {
  using p = tableTill({});
  await assert.rejects(p.run(), { message: /runner found no test in/, hint: /test.cwd/ });
});
