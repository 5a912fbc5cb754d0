import assert from "node:assert/strict";
import { readWorkspace } from "../../../src/runners/cargo/workspace.ts";
import { contextOf } from "../results.ts";
import { crate, shop } from "./shop.ts";

Deno.test("members that hold sources join cargo's default, unless the user chose packages", async () => {
  using p = shop();
  const choice = async (sources, args = []) => (await readWorkspace(contextOf(p, { sources, args }))).packageChoice;
  assert.deepEqual(await choice(["src/lib.rs"]), []);
  assert.match((await choice(["billing/src/lib.rs"])).join(" "), /^--package \S+shop\S+ --package \S+billing\S+$/);
  assert.deepEqual(await choice(["billing/src/lib.rs"], ["-p", "shop"]), []);
});

Deno.test("a single test gets only the targets that may hold it, unless the user chose targets", async () => {
  using p = crate({ "tests/it/main.rs": "", "other/a.rs": "" });
  const choice = async (onlyTest, args = []) =>
    (await readWorkspace({ ...contextOf(p, { sources: [], args }), onlyTest })).packageChoice;
  assert.deepEqual(await choice("tests/it/main.rs"), ["--test", "it"]);
  assert.deepEqual(await choice("src/lib.rs", ["--workspace"]), ["--lib", "--bins"]);
  assert.deepEqual([await choice("other/a.rs"), await choice("src/lib.rs", ["--all-targets"])], [[], []]);
});
