import assert from "node:assert/strict";
import { findResourceUsers, runFile } from "../../../src/runners/parity/file_run.ts";
import { ASSERT, suite } from "../../suite/suites.ts";

Deno.test("a file's result has its cases and explains its failures, and a file without cases is skipped", async () => {
  using p = suite({
    "a.ts": `${ASSERT}group("G", () => test("id", ({ workerId }) => assert.equal(workerId, 5)));
      test("bad", { resources: { db: 1 } }, () => assert.fail("why"));`,
    "empty.ts": "",
  });
  const { outcome, cases, output } = await runFile("a.ts", { ...p.place, workerId: 5 });
  assert.deepEqual([outcome, ...cases.map(({ name, outcome }) => `${outcome} ${name}`)], [
    "fail",
    "pass G > id",
    "fail bad",
  ]);
  assert.match(output, /AssertionError: why\n\n +a.ts:3/);
  assert.equal((await runFile("empty.ts", p.place)).outcome, "skip");
  assert.deepEqual([...await findResourceUsers(["a.ts", "empty.ts"], p.place)], ["a.ts"]);
});
