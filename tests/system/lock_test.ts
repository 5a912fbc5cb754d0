import assert from "node:assert/strict";
import { acquireLock, isLocked } from "../../src/system/lock.ts";
import { project } from "../project.ts";

Deno.test("holders of a lock never overlap, and it leaves no file", async () => {
  using p = project();
  let holders = 0;
  let waits = 0;
  await Promise.all([1, 2, 3].map(async () => {
    using _lock = await acquireLock(p.path("lock"), { onWait: () => waits++ });
    assert.equal(++holders, 1);
    await new Promise((resolve) => setTimeout(resolve, 70));
    holders--;
  }));
  assert.deepEqual([waits, p.list()], [2, []]);
});

Deno.test("a wait for a lock can be given up", async () => {
  using p = project();
  using _lock = await acquireLock(p.path("lock"));
  p.write({ free: "" });
  assert.deepEqual(["lock", "free", "missing", "."].map((name) => isLocked(p.path(name))), [true, false, false, false]);
  const stop = new AbortController();
  await assert.rejects(acquireLock(p.path("lock"), { signal: stop.signal, onWait: () => stop.abort() }), {
    name: "AbortError",
  });
});
