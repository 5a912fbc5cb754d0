import assert from "node:assert/strict";
import { readTestLog } from "../../../src/runners/go/test_log.ts";
import { project } from "../../project.ts";

Deno.test("a logged name is taken from the folder that the test was in", () => {
  using p = project({ "data/a b": "" });
  const log = `# test log\nopen data\ngetenv PWD\ngetenv A\nchdir ${p.path("data")}\nopen a b\nopen \0\nstat ../no\n`;
  assert.deepEqual(readTestLog(log, p.root), {
    files: [p.path("data/a b"), p.path("data/\0")],
    directories: [p.path("data")],
    probes: [p.path("data"), p.path("no")],
    variables: ["A"],
  });
});
