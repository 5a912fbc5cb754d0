import assert from "node:assert/strict";
import { describeInstalled } from "../../../src/runners/phpunit/installed.ts";
import { project } from "../../project.ts";
import { contextOf } from "../results.ts";

Deno.test("the environment follows the versions that Composer has installed, and not their times", async () => {
  using p = project({ "composer.json": { config: { "vendor-dir": "lib" } } });
  const withPackage = (fields) => {
    p.write({ "lib/composer/installed.json": { packages: [{ name: "a/b", version: "1.0", ...fields }] } });
    return describeInstalled(contextOf(p));
  };
  const before = await withPackage({});
  assert.match(before.php, /^\d+\.\d+\.\d+/);
  assert.deepEqual(await withPackage({ time: "later" }), before);
  assert.notEqual((await withPackage({ version: "1.1" })).packages, before.packages);
});
