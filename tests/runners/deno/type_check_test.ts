import assert from "node:assert/strict";
import { denoRunner } from "../../../src/runners/deno/deno.ts";
import { contextOf } from "../results.ts";
import { denoProject } from "./projects.ts";

Deno.test("types are checked under the chosen config, without running a test, and not with --no-check", async () => {
  const test = (type) => `import { one } from "one";\nconst n: ${type} = one();\nthrow n;`;
  using made = denoProject({
    "other.json": { imports: { one: "./src/one.ts" } },
    "test/good.test.ts": test("number"),
    "test/[bad].test.ts": test("string"),
  });
  const check = async (args, ...tests) =>
    await (await denoRunner.open({ ...contextOf(made, { args }), observed() {} })).checkTypes(tests);
  const chosen = ["--config", "other.json", "--filter=x"];
  assert.equal(await check(chosen, "test/good.test.ts"), true);
  assert.equal(await check(chosen, "test/good.test.ts", "test/[bad].test.ts"), false);
  assert.equal(await check([...chosen, "--no-check"], "test/[bad].test.ts"), true);
});
