import assert from "node:assert/strict";
import { judgeSources } from "../../src/check/judged_sources.ts";
import { loadConfig } from "../../src/config/load.ts";
import { measuredShop } from "../shop.ts";

Deno.test("a source that two structures hold comes once, with the report of each", async () => {
  using p = measuredShop();
  const config = loadConfig(p);
  const { sources } = await judgeSources({ ...config, structures: [...config.structures, ...config.structures] }, {});
  assert.deepEqual(sources.map(({ facts, reports }) => [facts.source, reports.length]), [
    ["app/Cart.php", 2],
    ["app/Stock.php", 2],
  ]);
});
