import assert from "node:assert/strict";
import { canMutate, mutantsOf } from "../../../src/syntax/mutation/mutants.ts";
import { readPlainTree } from "../../../src/syntax/plain_tree.ts";
import { fc, holds } from "../../property.ts";
import { applied, changes } from "./kit.ts";

Deno.test("only sources of the five languages are mutated, and only if they parse", async () => {
  const paths = ["a.tsx", "a.cjs", "a.py", "a.php", "a.go", "a.rs", "a.d.ts", "a.pyi", "A.java", "a.txt"];
  assert.deepEqual(paths.filter(canMutate), paths.slice(0, 6));
  assert.deepEqual(await mutantsOf("A.java", "class A { int a = 1 + 2; }"), []);
  assert.deepEqual(await mutantsOf("a.ts", "f(1 +"), []);
});

Deno.test("a mutant knows its statement and its function, also after a BOM, an emoji and CRLF", async () => {
  const text = "\uFEFFconst a = 1; // 😀\r\nfunction f() {\r\n  g(b,\r\n    true);\r\n}\r\n";
  const found = (await mutantsOf("a.ts", text)).map(({ start, end, ...rest }) => ({
    was: text.slice(start, end),
    ...rest,
  }));
  const inner = { statementLine: 3, body: [2, 5] };
  assert.deepEqual(found, [
    { was: "1", mutator: "number", replacement: "0", line: 1, statementLine: 1, body: undefined, isExpression: true },
    {
      was: "g(b,\r\n    true);",
      mutator: "removed-call",
      replacement: ";\r\n",
      line: 3,
      ...inner,
      isExpression: false,
    },
    { was: "true", mutator: "boolean", replacement: "false", line: 4, ...inner, isExpression: true },
  ]);
  assert.deepEqual(await changes("a.py", "\uFEFF# 😀\r\nx = 2\r\n"), ["2 → 1"]);
});

Deno.test("a replacement does not run into its neighbours", async () => {
  assert.deepEqual(await changes("a.py", "x = 1 if(a)else b", "condition"), ["a → True", "a → False"]);
  assert.deepEqual(await changes("a.js", "() => { return!a }", "unary"), ["!a →  a"]);
  assert.deepEqual(await changes("a.js", "x = 0x10.toString()"), ["0x10 → 15 "]);
  assert.deepEqual(await changes("a.js", "a\nb && c && d\n!function () {}()"), []);
});

Deno.test("a huge expression is left whole, but what is within it is mutated", async () => {
  assert.deepEqual(await changes("a.js", `x = [1, ${"a, ".repeat(2_000)}]`), ["1 → 0"]);
});

const SAMPLES = {
  "a.ts": {
    parser: "babel",
    atoms: ["a", "1", "0.5", "true", '"s"', "`x\n${a}`", "[]", "({ k: 1 })", "f(a,\n2)", "a++", "(() => a)"],
    operators: ["+", "-", "*", "/", "<", "===", "&&", "||", "&", ">>"],
    prefixes: ["!", "-"],
    files: [(e) => `function f() {\nif (${e}) g(${e})\nreturn ${e}\n}`, (e) => `x.y = ${e} ? a : b\nx *= ${e}`],
  },
  "a.py": {
    parser: "python",
    atoms: ["a", "1", "0.5", "True", 'b"s"', '"""x\ny"""', "[]", "{'k': 1}", "f(a,\n2)", "(lambda: a)"],
    operators: ["+", "-", "**", "//", "<", "is not", "not in", "and", "or", "|"],
    prefixes: ["-", "~"],
    files: [(e) => `def f():\n  if not ${e}: g(${e}); x.y = 1\n  return ${e}\n`, (e) => `x += 1 if ${e} else 2\n`],
  },
  "a.php": {
    parser: "php",
    atoms: ["$a", "1", "0.5", "true", '"x\n$a"', "['k' => 1]", "f($a,\n2)", "$a++", "(fn () => $a)"],
    operators: ["+", "-", "*", "&&", "||", "??", "and", "."],
    prefixes: ["!", "-"],
    files: [(e) => `<?php function f(): int {\nif (${e}) g(${e});\nreturn ${e};\n}`],
  },
  "a.go": {
    parser: "go",
    atoms: ["a", "1", "0.5", "true", "`x\ny`", "f(a,\n2)", "f([]int{\n1,\n})"],
    operators: ["+", "-", "*", "<", "==", "&&", "||", "&^"],
    prefixes: ["!", "-"],
    files: [(e) => `package p\nfunc f() int {\nb := 1\nif b > ${e} {\ng(${e})\n}\nreturn ${e}\n}\n`],
  },
};

for (const [path, { parser, atoms, operators, prefixes, files }] of Object.entries(SAMPLES)) {
  Deno.test(`every mutant of ${path} parses, differs from the others, and keeps the number of lines`, async () => {
    const { expression } = fc.letrec((tie) => ({
      expression: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(...atoms),
        fc.tuple(tie("expression"), fc.constantFrom(...operators), tie("expression")).map((parts) => parts.join(" ")),
        fc.tuple(fc.constantFrom("", ...prefixes), tie("expression")).map(([prefix, inner]) => `${prefix}(${inner})`),
      ),
    }));
    let count = 0;
    await holds(
      fc.asyncProperty(expression, fc.constantFrom(...files), async (code, file) => {
        const text = file(code);
        const mutants = await mutantsOf(path, text);
        const texts = mutants.map((mutant) => applied(text, mutant));
        count += mutants.length;
        assert.equal(new Set([text, ...texts]).size, mutants.length + 1);
        assert.deepEqual(mutants, mutants.toSorted((left, right) => left.start - right.start));
        for (const changed of texts) {
          assert.equal(changed.split("\n").length, text.split("\n").length, changed);
          assert.ok(await readPlainTree(parser, path, changed), changed);
        }
      }),
      25,
    );
    assert.ok(count > 200, `only ${count} mutants`);
  });
}
