import { deepEqual, equal } from "node:assert/strict";
import { javascript } from "../../../src/syntax/languages/javascript.ts";
import { isDeclarationFile, languageOf } from "../../../src/syntax/languages/languages.ts";
import { php } from "../../../src/syntax/languages/php.ts";

Deno.test("A file's last extension decides its language", () => {
  equal(languageOf("src/cart.test.tsx"), javascript);
  equal(languageOf("three.js/cart.php"), php);
  equal(languageOf("cart.ts.snap"), undefined);
});

Deno.test("a file of types alone is known by its name", () => {
  deepEqual(["a.d.ts", "a.pyi", "a.ts", "a.go", "a.txt"].filter(isDeclarationFile), ["a.d.ts", "a.pyi"]);
});
