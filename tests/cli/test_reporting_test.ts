import assert from "node:assert/strict";
import { parity } from "../cli.ts";
import { recordedTill } from "../till.ts";

Deno.test("a reporter follows the tests, and standard output holds one document at most", async () => {
  using p = await recordedTill();
  assert.match((await parity(p, "test", "-r", "dots")).stdout, /^\.\.\.\n[^]*price\.js/);
  const reported = await parity(p, "test", "-r", "json");
  assert.deepEqual([reported.json().summary.passed, reported.stderr.includes("price.js")], [3, true]);
  const checked = await parity(
    p,
    "test",
    "--resume",
    "-r",
    "dots",
    "-r",
    `junit=${p.path("log/junit.xml")}`,
    "--format=json",
  );
  assert.deepEqual([checked.json().passed, p.read("log/junit.xml").match(/<testcase/g).length], [true, 3]);
  assert.match(checked.stderr, /^Starting over.*\n\.\.\./);
  assert.equal((await parity(p, "test", "--affected", "-r", "json")).json().summary.total, 0);
});
