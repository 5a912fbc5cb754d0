import assert from "node:assert/strict";
import { RUNNERS } from "../../src/runners/runners.ts";
import { exists } from "../../src/system/files.ts";
import { REPOSITORY } from "../project.ts";

Deno.test("every runner loads, and has a page and a baseline", async () => {
  for (const [name, load] of Object.entries(RUNNERS)) {
    assert.equal(typeof (await load()).open, "function", name);
    for (const path of [`docs/runners/${name}.md`, `scripts/bench/baselines/${name}.ts`]) {
      assert.ok(exists(`${REPOSITORY}/${path}`), path);
    }
  }
});
