import assert from "node:assert/strict";
import { record } from "../oracle.ts";
import { outcomes, recorded, signTest, smallProject } from "./installs.ts";

Deno.test("one process per file records cases, skipped files and unloaded sources", async () => {
  using tree = smallProject("jest28", {
    "src/unloaded.js": "exports.one = 1;\n",
    "test/a.test.js": signTest(-2, -1),
    "test/skipped.test.js": "test.skip('waits', () => {});",
  }, { args: ["--collectCoverageFrom=src/**"] });
  const run = await record(tree);
  assert.deepEqual(outcomes(run), { "test/a.test.js": "pass", "test/skipped.test.js": "skip" });
  assert.equal(run.results[0].cases[0].name, "signs");
  const { byTest, files } = recorded(tree);
  assert.deepEqual(byTest, { "test/a.test.js": { "src/sign.js": [1, 2, 3] }, "test/skipped.test.js": {} });
  assert.equal(files.get("src/unloaded.js").executableCount, 1);
});

Deno.test("one process per file tells a failure from a crash, and passes a test that loads no source", async () => {
  using tree = smallProject("jest28", {
    "test/a.test.js": signTest(2, 7),
    "test/b.test.js": "process.exit(0);",
    "test/c.test.js": "test('stands alone', () => {});",
  });
  const run = await record(tree, { keepGoing: true });
  assert.deepEqual(Object.values(outcomes(run)), ["fail", "error", "pass"]);
  assert.match(run.results[0].output, /Expected: 7/);
});

Deno.test("a filter that would run other files along with a test is refused", async () => {
  using tree = smallProject("vitest3", { "test/a.test.js": signTest(1, 1), "test/b.test.js": signTest(1, 1) }, {
    args: ["test/"],
  });
  await assert.rejects(record(tree), { message: /^Cannot run .* alone/ });
});
