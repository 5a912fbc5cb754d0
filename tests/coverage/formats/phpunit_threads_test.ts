import assert from "node:assert/strict";
import { readPart } from "../../../src/coverage/formats/phpunit_part.ts";
import { readInThreads } from "../../../src/coverage/formats/phpunit_threads.ts";
import { project } from "../../project.ts";
import { phpunitPart } from "../writers.ts";

Deno.test("threads deliver each part once, and stop at one that fails", async () => {
  using made = project({ a: phpunitPart("a", [[1, 1]]), b: phpunitPart("b", [[2, 1]]), bad: "<" });
  const paths = ["a", "b", "bad"].map(made.path);
  const delivered = [];
  await readInThreads(paths, 1, (index, part) => delivered.push([index, part]));
  assert.deepEqual(delivered.sort(), [[0, readPart(paths[0])], [1, readPart(paths[1])]]);
});
