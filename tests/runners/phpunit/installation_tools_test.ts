import assert from "node:assert/strict";
import { inspect, usable } from "../../../src/runners/phpunit/installation.ts";
import { project } from "../../project.ts";
import { contextOf } from "../results.ts";
import { PHPUNIT, shop } from "./shop.ts";

Deno.test("PHPUnit is found in Composer's folder for scripts, from a folder beneath it", async () => {
  using p = project({
    "composer.json": { config: { "bin-dir": "bin" } },
    "bin/x": "",
    "app/phpunit.xml": "<phpunit/>",
  });
  Deno.symlinkSync(PHPUNIT[11], p.path("bin/phpunit"));
  const found = await inspect({ ...contextOf(p), cwd: p.path("app") }, p.path("app/phpunit.xml"));
  assert.deepEqual([found.binary, found.driver, parseInt(found.version)], [p.path("bin/phpunit"), "pcov", 11]);
});

Deno.test("a suite whose folder is missing is refused", async () => {
  using p = shop();
  Deno.removeSync(p.path("checks"), { recursive: true });
  await assert.rejects(inspect(contextOf(p), p.path("phpunit.xml")), { hint: /Test directory ".*checks" not found/ });
});

Deno.test("a PHAR, an old version and a missing driver are each refused with the fix", () => {
  const facts = { phpVersion: "8.3.1", extensions: ["xdebug"], autoloader: "/a.php", version: "10.5.0", config: {} };
  assert.equal(usable(facts, "phpunit.xml").driver, "xdebug");
  assert.throws(() => usable({ ...facts, autoloader: null }), { message: /PHAR/, hint: /composer require/ });
  assert.throws(() => usable({ ...facts, version: "8.5.40" }), { message: /older than 9\.3/ });
  assert.throws(() => usable({ ...facts, extensions: [] }), { hint: /apt-get install php8\.3-pcov/ });
});
