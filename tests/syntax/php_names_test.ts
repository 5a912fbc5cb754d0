import { deepEqual } from "node:assert/strict";
import { readPhpDeclarations } from "../../src/syntax/php_declarations.ts";

/** The names that `argumentList` gives after `imports`, in the namespace `Tests`. */
async function names(imports, argumentList) {
  const { calls } = await readPhpDeclarations(`<?php namespace Tests; ${imports} f(${argumentList});`, ["f"]);
  return calls[0].classNames.map((name) => name.replaceAll("\\", "/"));
}

Deno.test("A name is absolute, imported, or in the file's namespace", async () => {
  deepEqual(
    await names(String.raw`use App\Shop;`, String.raw`\A\B::class, Shop\C::class, D::class, namespace\Shop::class`),
    ["A/B", "App/Shop/C", "Tests/D", "Tests/Shop"],
  );
});

Deno.test("Imports may be listed, grouped, aliased, rooted and commented", async () => {
  const imports = String.raw`use \X\A, Y\Z as B; use App\{C, /* E, */ Sub\Z as D, // F,
    }; use \Root\{E, Sub\Z as F};`;
  deepEqual(
    await names(imports, "A::class, B::class, C::class, D::class, E::class, F::class"),
    ["X/A", "Y/Z", "App/C", "App/Sub/Z", "Root/E", "Root/Sub/Z"],
  );
});

Deno.test("Imported functions and constants are not classes", async () => {
  const imports = String.raw`use function X\a, X\b; use const X\{C}; use X\{function d, E}; use Functional\F;`;
  deepEqual(
    await names(imports, "A::class, B::class, C::class, D::class, E::class, F::class"),
    ["Tests/A", "Tests/B", "Tests/C", "Tests/D", "X/E", "Functional/F"],
  );
});

Deno.test("Keywords and aliases match in any case", async () => {
  deepEqual(
    await names(String.raw`USE App\Cart AS Subject;`, String.raw`subject::CLASS, NAMESPACE\A::class`),
    ["App/Cart", "Tests/A"],
  );
});

Deno.test("A quoted string is the name itself", async () => {
  deepEqual(await names("", String.raw`'A\\B', "A\total", '\A\C', b'D'`), ["A/B", "A/total", "A/C", "D"]);
});

Deno.test("Arrays, spreads and named arguments are read in order", async () => {
  deepEqual(await names("", "['A', 'key' => ['B' /* note */]], ...['C'], name: ('D')"), ["A", "B", "C", "D"]);
});

Deno.test("Other expressions name nothing", async () => {
  deepEqual(await names("", `$a, $a::class, self::class, A::B, "A$b", 'A' . 'B', g(A::class), A`), []);
});
