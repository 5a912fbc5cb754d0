import assert from "node:assert/strict";
import { BaselineRecorder } from "../../src/check/baseline.ts";
import { openGate } from "../../src/check/gate.ts";
import { loadConfig } from "../../src/config/load.ts";
import { shop } from "../shop.ts";

Deno.test("the configured baseline is read, unless it is being replaced by a whole check", async () => {
  using p = shop({ files: { "known.json": "damaged" }, config: { baseline: "known.json" } });
  const open = (options) => openGate(loadConfig({ config: p.config }), options);
  await assert.rejects(open({}), /known\.json/);
  assert.ok((await open({ updateBaseline: true })).baseline instanceof BaselineRecorder);
  await assert.rejects(
    open({ updateBaseline: true, since: "main" }),
    /Cannot update the baseline from changed sources alone/,
  );
});
