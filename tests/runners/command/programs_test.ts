import assert from "node:assert/strict";
import { programsOf } from "../../../src/runners/command/programs.ts";
import { project } from "../../project.ts";

Deno.test("a command's programs are known by their size, and a script by its interpreter's", () => {
  using p = project({ "bin/unit": "#!/usr/bin/env sh\n", "bin/tool": "12345" });
  const programs = programsOf({
    cwd: p.root,
    settings: { command: "A=1 bin/unit {test} cat && ./bin/tool | missing" },
  });
  assert.deepEqual(programs, { tool: "5", sh: String(Deno.statSync("/bin/sh").size) });
});
