import assert from "node:assert/strict";
import { tableTill, TWO_TESTS } from "./table_runner.ts";

Deno.test("a source that no test loads is listed again, by one test, when it is new, edited or abandoned", async () => {
  using p = tableTill(TWO_TESTS, { files: { "src/idle.js": "f();\n" } });
  await p.run();
  const steps = [
    [() => p.write({ "notes.md": "" }), 0],
    [() => p.write({ "src/idle.js": "f();\ng();\n" }), 1],
    [() => p.write({ "src/new.js": "f();\n" }), 1],
    [() => p.remove("src/new.js"), 0],
    [() => p.remove("tests/stock.test.js"), 1],
  ];
  for (const [change, count] of steps) {
    change();
    assert.equal((await p.runAffected()).ran.length, count, String(change));
  }
});
