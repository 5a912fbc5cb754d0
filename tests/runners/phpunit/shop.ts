import { join } from "node:path";
import { fixture } from "../../project.ts";
import { TOOLS } from "../oracle.ts";

export const PHPUNIT = { 9: "/usr/bin/phpunit", 11: join(TOOLS, "phpunit-11/phpunit") };

/** The fixture with a version of PHPUnit installed. `args` become `test.args`. */
export function shop({ major = 9, args = [], files = {} } = {}) {
  const copy = fixture("runners/phpunit");
  // Git cannot check out such names on Windows.
  for (const name of ["src/odd [name] STAR.php", "tests/sub [1] STAR"]) {
    Deno.renameSync(copy.path(name), copy.path(name.replace("STAR", "*")));
  }
  if (major === 11) Deno.renameSync(copy.path("phpunit-11.xml"), copy.path("phpunit.xml"));
  copy.write({ "parity.yaml": `${copy.read("parity.yaml")}  args: ${JSON.stringify(args)}\n`, ...files });
  Deno.mkdirSync(copy.path("vendor/bin"), { recursive: true });
  Deno.symlinkSync(PHPUNIT[major], copy.path("vendor/bin/phpunit"));
  return copy;
}

/** Pest is in no registry that the tests can use. This stands in for its script, and starts PHPUnit. */
export const PEST_STAND_IN = {
  "vendor/bin/pest": `<?php
    // A test in a process of its own would otherwise include the script again.
    require $GLOBALS['__PHPUNIT_ISOLATION_EXCLUDE_LIST'][] = realpath(__DIR__ . '/phpunit');`,
};

/** A file `tests/NAME.php` whose one case has this body. */
export function phpTest(name, body) {
  const text = `<?php class ${name} extends PHPUnit\\Framework\\TestCase { function testIt(): void { ${body} } }`;
  return { [`tests/${name}.php`]: text };
}
