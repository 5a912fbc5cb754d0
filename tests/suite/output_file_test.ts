import assert from "node:assert/strict";
import { OutputFile } from "../../src/suite/output_file.ts";
import { eventually } from "../processes.ts";
import { project } from "../project.ts";

Deno.test("each take gives what is new, and endless output is cut without being asked for", async () => {
  using p = project();
  using output = new OutputFile(p.path("out"));
  const print = (text) => Deno.writeTextFileSync(p.path("out"), text, { append: true });
  print("one");
  assert.deepEqual([output.take(), output.take()], ["one", ""]);
  print("x".repeat(2 ** 20));
  await eventually(() => p.read("out") === "", "the file is emptied");
  print("end");
  assert.equal(output.take(), `[earlier output left out]\n${"x".repeat(32 * 1024 - 3)}end`);
});
