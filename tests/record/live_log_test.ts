import assert from "node:assert/strict";
import { LiveLog } from "../../src/record/live_log.ts";
import { isLocked } from "../../src/system/lock.ts";
import { recordedTill } from "../till.ts";

Deno.test("a run leaves its events and its verdict, and the next one's log is a new, locked file", async () => {
  using p = await recordedTill();
  const types = () => p.read(".parity/last-run.jsonl").split("\n").filter(Boolean).map((line) => JSON.parse(line).type);
  assert.equal(types().join(" "), `plan ${"start result ".repeat(3)}end verdict`);
  using _log = new LiveLog(p.root);
  assert.deepEqual([types(), isLocked(p.path(".parity/last-run.jsonl.lock"))], [[], true]);
});
