import assert from "node:assert/strict";
import { readWorkspace } from "../../../src/runners/cargo/workspace.ts";
import { contextOf } from "../results.ts";
import { shop } from "./shop.ts";

Deno.test("members that hold sources join cargo's default, unless the user chose packages", async () => {
  using p = shop();
  const choice = async (sources, args = []) => (await readWorkspace(contextOf(p, { sources, args }))).packageChoice;
  assert.deepEqual(await choice(["src/lib.rs"]), []);
  assert.match((await choice(["billing/src/lib.rs"])).join(" "), /^--package \S+shop\S+ --package \S+billing\S+$/);
  assert.deepEqual(await choice(["billing/src/lib.rs"], ["-p", "shop"]), []);
});
