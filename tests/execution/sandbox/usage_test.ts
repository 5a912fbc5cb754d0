import assert from "node:assert/strict";
import { excessOf } from "../../../src/execution/sandbox/usage.ts";
import { project } from "../../project.ts";

Deno.test("threads add up, and memory that forks share counts once", () => {
  const status = "RssAnon:\t  102400 kB\nRssFile:\t  999999 kB\nThreads:\t5\n";
  const rollup = "Pss_Anon:   61440 kB\n";
  using p = project({
    "proc/2/status": status,
    "proc/2/smaps_rollup": rollup,
    "proc/3/status": status,
    "proc/4/x": "",
  });
  const excess = (memoryMb, processes = 10) => excessOf(p.root, ["/gone"], { memoryMb, processes });
  assert.deepEqual([excess(200), excess(160)], [undefined, undefined]);
  assert.equal(excess(159), "more than 159 MB of memory (test.sandbox.memory_mb)");
  assert.equal(excess(200, 9), "more than 9 processes and threads (test.sandbox.processes)");
});
