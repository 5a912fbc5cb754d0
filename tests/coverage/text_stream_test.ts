import assert from "node:assert/strict";
import { Fault } from "../../src/coverage/fault.ts";
import { detach, forEachLine, readChunks } from "../../src/coverage/text_stream.ts";
import { project } from "../project.ts";

Deno.test("lines survive the chunks that split them and their characters", () => {
  const lines = Array.from({ length: 30_000 }, (_, index) => `𝒳é${index}`);
  using made = project({ text: `\uFEFF${lines.join("\r\n")}` });
  const read = [];
  forEachLine(made.path("text"), (line) => read.push(detach(line)));
  assert.deepEqual(read, lines);
});

Deno.test("a fault gains the number of its line", () => {
  using made = project({ text: "good\n\nbad\n" });
  const visit = (line) => {
    if (line === "bad") throw new Fault("why");
  };
  assert.throws(() => forEachLine(made.path("text"), visit), { message: "line 3: why" });
});

Deno.test("lines that end in CR alone are refused by that cause", () => {
  using made = project({ text: "a\rb\r" });
  assert.throws(() => forEachLine(made.path("text"), () => {}), /not in CR alone/);
});

Deno.test("a long line, a huge file and a folder are refused", () => {
  using made = project({ long: `a\n${"x".repeat(2 ** 20 + 1)}\n` });
  assert.throws(() => forEachLine(made.path("long"), () => {}), /line 2 is longer than the limit of 1 MiB/);
  assert.throws(() => [...readChunks(made.path("long"), 1)], /larger than the limit of 1 MiB/);
  assert.throws(() => [...readChunks(made.root)], /not a regular file/);
  assert.throws(() => [...readChunks(made.path("x".repeat(300)))], Fault);
});
