import assert from "node:assert/strict";
import { parity } from "../cli.ts";
import { measuredShop } from "../shop.ts";
import { read } from "./pages.ts";

Deno.test("the commands that are said to run none of a project's code run no plugin and no test", async () => {
  const [sentence] = read("docs/trust.md").match(/[^.]*run\s+none\s+of\s+it/);
  const files = {
    ".parity/plugins/mark.ts": 'Deno.writeTextFileSync(new URL("../../ran.log", import.meta.url), "plugin");',
    "run.json": { version: 1, runId: "1", results: [] },
  };
  using p = measuredShop({ files });
  const operands = { who: [p.path("app/Cart.php")], ingest: [p.path("run.json")] };
  for (const command of sentence.match(/(?<=`)\w+(?=`)/g)) {
    const { code, stderr } = await parity(p, command, ...operands[command] ?? []);
    assert.deepEqual([code, p.ran()], [0, []], `${command}: ${stderr}`);
  }
  await parity(p, "check");
  assert.deepEqual(p.ran(), ["plugin"]);
});
