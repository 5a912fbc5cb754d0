import assert from "node:assert/strict";
import { once } from "node:events";
import { timeLimit } from "../../src/system/time_limit.ts";

Deno.test("a limit aborts at its time or with the outer signal, and never once disposed", async () => {
  const disposed = timeLimit(0);
  disposed[Symbol.dispose]();
  using endless = timeLimit(2 ** 31);
  using expired = timeLimit(0.001);
  using stopped = timeLimit(600, AbortSignal.abort());
  await once(expired.signal, "abort");
  assert.deepEqual([disposed.signal.aborted, endless.signal.aborted, stopped.signal.aborted], [false, false, true]);
});
