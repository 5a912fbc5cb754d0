import { deepEqual } from "node:assert/strict";
import { outlineOf } from "../../../../src/syntax/outline.ts";
import { expectChanges, TOP } from "../../outlining.ts";

const FRAME = "<?php class A { function f() { … } }";

Deno.test("Quotes, commas and comments are no change in PHP, but operators and text are", async () => {
  await expectChanges("a.php", FRAME, [], [[`return g('a', [1]);`, `# b\n/** c */ return (g("a", [1,],));`]]);
  await expectChanges("a.php", FRAME, ["A.f"], [
    [`'$a';`, `"$a";`],
    [`'\\n';`, `"\\n";`],
    ["$a == $b;", "$a === $b;"],
    ["<<<T\n a\nT;", "<<<T\n  a\nT;"],
    ["?> a <?php", "?>  a <?php"],
    ["fn() => 1;", "fn() => 2;"],
    ["g();", "g(); // @codeCoverageIgnore\n"],
  ]);
});

Deno.test("Generators, static variables, annotations and printed space belong to the top level", async () => {
  await expectChanges("a.php", FRAME, TOP, [["return 1;", "yield 1;"], ["static $a = 1;", "static $a = 2;"]]);
  await expectChanges("a.php", "…", TOP, [["<?php a();", "\n<?php a();"], ["<?php a(); ?>", "<?php a(); ?>\n\n"]]);
  const documented = "<?php /** … */ function f() {}";
  await expectChanges("a.php", documented, TOP, [["@Route('/a')", "@Route('/b')"]]);
  await expectChanges("a.php", documented, [], [[
    "One.\n * @see A\n * @return B",
    "Two.\n   * @see C\n   * @return B",
  ]]);
});

Deno.test("A closure is a unit, and a declaration is no entry", async () => {
  const text = "<?php function f() {\nglobal $a;\nreturn function () {};\n}\ninterface I { function g(); }";
  deepEqual((await outlineOf("a.php", text)).units.map(({ entry }) => entry), [undefined, [3, 3], undefined]);
});
