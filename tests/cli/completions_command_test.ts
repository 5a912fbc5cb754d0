import assert from "node:assert/strict";
import { SHELLS } from "../../src/cli/editor_commands.ts";
import { parity } from "../cli.ts";

Deno.test("each shell gets a script of its own, with no config", async () => {
  const runs = await Promise.all(SHELLS.map((shell) => parity({ config: "missing.yaml" }, "completions", shell)));
  for (const { stdout } of runs) assert.match(stdout, /update-baseline/);
  assert.equal(new Set(runs.map(({ stdout }) => stdout)).size, SHELLS.length);
});
