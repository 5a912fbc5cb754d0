import assert from "node:assert/strict";
import { WorkerProcess } from "../../src/suite/worker_process.ts";
import { isRunning } from "../processes.ts";
import { suite } from "./suites.ts";

const order = { workerId: 1, files: ["a.ts", "spin.ts"], permissions: undefined };
const FILES = { "a.ts": "console.log(Deno.pid);", "spin.ts": "for (;;);" };

Deno.test("a worker answers from a folder too deep for a socket, and is killed when it does not", async () => {
  const deep = "deep,".repeat(30);
  using p = suite({ ...FILES, [`${deep}/.keep`]: "" });
  {
    await using worker = new WorkerProcess({ ...p.place, scratch: p.path(deep) }, order, assert.fail);
    assert.equal((await worker.ask({ type: "load", file: "a.ts" }, 60)).type, "answer");
    const pid = Number(worker.takeOutput());
    const { cause, error } = await worker.ask({ type: "load", file: "spin.ts" }, 0.01);
    assert.deepEqual([cause, error.message], ["timeout", "Timed out after 0.01 s"]);
    assert.ok(worker.isGone && !isRunning(pid));
  }
  assert.deepEqual(p.list(deep), [".keep"]);
});

Deno.test("a worker that cannot start is an error with Deno's reason", async () => {
  using p = suite({ ...FILES, "deno.json": "{ broken" });
  await using worker = new WorkerProcess(p.place, order, assert.fail);
  await assert.rejects(worker.ask({ type: "drain" }, 60), { message: /Cannot start a worker/, hint: /deno\.json/ });
});
