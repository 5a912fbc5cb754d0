import { deepEqual } from "node:assert/strict";
import { edgesOf, empty } from "./graphs.ts";

Deno.test("A symbol leads to the files that declare it", async () => {
  const files = {
    "t.php": "<?php namespace T; use App\\CART; new Cart(tax(RATE), new \\DateTime);",
    "odd.php": "<?php namespace App; class Cart {}",
    "other.php": "<?php namespace Other; class Cart { const RATE = 1; function tax() {} }",
    "f.php": "<?php function tax() {}",
    "c.php": "<?php const RATE = 1;",
  };
  deepEqual(await edgesOf("t.php", files), { values: "c.php f.php odd.php" });
});

Deno.test("An include leads to its file, and opens the includer if that is missing or unread", async () => {
  const edges = (name) => edgesOf("t/a.php", { "t/a.php": `<?php require ${name};`, ...empty("b.php t/b.php c.inc") });
  deepEqual(await edges("'b.php'"), { values: "b.php t/b.php" });
  deepEqual(await edges("__DIR__ . '/../vendor/autoload.php'"), {});
  deepEqual(await edges("'gone.php'"), { isOpen: true });
  deepEqual(await edges("'c.inc'"), { reads: "c.inc", isOpen: true });
});

Deno.test("Composer's files are always loaded, and its classes are found where git does not look", async () => {
  const files = {
    "composer.json": { "autoload-dev": { "files": ["boot.php"], "psr-4": { "": "gen/" } } },
    "boot.php": "",
    "t.php": "<?php new A(new B(new C));",
  };
  const ignored = {
    "gen/A.php": "<?php class A {}",
    "../b/composer.json": { autoload: { classmap: ["B.php"] } },
    "../b/B.php": "<?php class B {}",
    "vendor/autoload.php": "",
    "vendor/x/c/composer.json": { autoload: { files: ["C.php"] } },
    "vendor/x/c/C.php": "<?php class C {}",
  };
  const links = { "vendor/x/b": "../b" };
  deepEqual(await edgesOf("t.php", files, { ignored, links }), { values: "../b/B.php boot.php gen/A.php" });
});
