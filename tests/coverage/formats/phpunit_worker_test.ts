import assert from "node:assert/strict";
import { readPart } from "../../../src/coverage/formats/phpunit_part.ts";
import { project } from "../../project.ts";
import { phpunitPart } from "../writers.ts";

Deno.test("a worker reads the parts that are left, then says that it is done", async () => {
  using made = project({ left: phpunitPart("b", [[2, 1], [3, 0]]) });
  const worker = new Worker(import.meta.resolve("../../../src/coverage/formats/phpunit_worker.ts"), { type: "module" });
  const next = new Int32Array(new SharedArrayBuffer(4)).fill(1);
  const messages = [];
  await new Promise((resolve) => {
    worker.onmessage = ({ data }) => data ? messages.push(data) : resolve();
    worker.postMessage({ paths: [made.path("taken"), made.path("left")], next });
  });
  worker.terminate();
  assert.deepEqual(messages, [[1, readPart(made.path("left"))]]);
});
