import { deepEqual, equal } from "node:assert/strict";
import { readPhpDeclarations } from "../../src/syntax/php_declarations.ts";

const namespaceOf = async (text) => (await readPhpDeclarations(text)).namespace;
const attributesOf = async (text, callNames) => (await readPhpDeclarations(text, callNames)).firstClass?.attributes;

Deno.test("The namespace is the first class's, else the file's", async () => {
  equal(await namespaceOf("\ufeff<?php\r\nNAMESPACE A\\B;\r\nclass C {}"), "A\\B");
  equal(await namespaceOf("<?php namespace A { f(); } namespace B { class C {} }"), "B");
  equal(await namespaceOf("<?php namespace A { f(); } namespace { class C {} }"), "");
  equal(await namespaceOf("<?php namespace A; f(); namespace B;"), "A");
  equal(await namespaceOf("<?php // namespace A;"), "");
});

Deno.test("Imports end with their namespace", async () => {
  deepEqual(await attributesOf("<?php namespace A; use X\\Y; namespace B; #[Y] class C {}"), [
    { name: "B\\Y", classNames: [] },
  ]);
});

Deno.test("Lookalikes, anonymous classes and classes inside functions are not the first class", async () => {
  const lookalikes = [
    "// #[No] class A {}\n",
    "/* #[No] class A {} */",
    "/*\n#[No]\nclass A {\n}\n*/",
    "$a = '#[No] class A {}';",
    '$a = "#[No] class A {}";',
    "$a = <<<PHP\n#[No] class A {}\nPHP;\n",
    "?> #[No] class A {} <?php",
    "$a = new #[No] class extends A {};",
    "function f() { #[No] class A {} }",
    "#[No] interface A {} #[No] enum B {}",
  ];
  for (const before of lookalikes) {
    deepEqual(await attributesOf(`<?php ${before} #[Yes] class B {}`), [{ name: "Yes", classNames: [] }], before);
  }
});

Deno.test("Syntax newer than the grammar hides neither attributes nor calls", async () => {
  for (const statement of ["$b = clone($a, ['x' => 1]);", "(void) run();", "$b = $a |> trim(...);"]) {
    const members = `function __construct(final public int $z) {} function t() { ${statement} f(); }`;
    deepEqual(await attributesOf(`<?php #[A('B')] class C { ${members} }`, ["f"]), [{ name: "A", classNames: ["B"] }]);
    const { calls } = await readPhpDeclarations(`<?php g(function () { ${statement} })->f('A'); f('B');`, ["f"]);
    deepEqual(calls.flatMap((call) => call.classNames), ["A", "B"], statement);
  }
});

Deno.test("Calls come in the order of the text, with their chain and place, but not from classes", async () => {
  const text = "<?php \\F(fn () => $a?->g('A'))->h()->g('B'); A::f(); $f(); trait T { function t() { f(); } }";
  deepEqual((await readPhpDeclarations(text, ["f", "g"])).calls, [
    { name: "f", isMethod: false, chainStart: "f", isInsideFunction: false, classNames: [] },
    { name: "g", isMethod: true, chainStart: undefined, isInsideFunction: true, classNames: ["A"] },
    { name: "g", isMethod: true, chainStart: "f", isInsideFunction: false, classNames: ["B"] },
  ]);
});

Deno.test("Deeply nested arguments are read", async () => {
  const { calls } = await readPhpDeclarations(`<?php f(${"[".repeat(10_000)}'A'${"]".repeat(10_000)});`, ["f"]);
  deepEqual(calls[0].classNames, ["A"]);
});
