// Source code, which is often saved half-written.
import { ImportGraph } from "../../src/impact/graph/graph.ts";
import { codeLinesOf } from "../../src/syntax/code_lines.ts";
import { codeKindOf } from "../../src/syntax/executable.ts";
import { goTestsIn } from "../../src/syntax/go_tests.ts";
import { declaresRustTest } from "../../src/syntax/inline_tests.ts";
import { mutantsOf } from "../../src/syntax/mutation/mutants.ts";
import { outlineOf } from "../../src/syntax/outline.ts";
import { readPhpDeclarations } from "../../src/syntax/php_declarations.ts";
import { listFiles, readText } from "../../src/system/files.ts";
import { lintTest } from "../../src/vet/lint/lint.ts";
import { fixture } from "../project.ts";
import { fuzz, samplesIn } from "./kit.ts";

const SOURCES = samplesIn("fixtures/runners", /\.(m?js|ts|py|php|go|rs|java)$/);
const READERS = {
  "its outline": outlineOf,
  "its mutants": mutantsOf,
  "its lint": lintTest,
  "its kind and its lines": (path, text) => (codeLinesOf(text), codeKindOf(path, text)),
  "its tests": (path, text) =>
    path.endsWith(".php")
      ? readPhpDeclarations(text, ["covers"])
      : path.endsWith(".go")
      ? goTestsIn(text)
      : declaresRustTest(text),
};

for (const [what, read] of Object.entries(READERS)) {
  Deno.test(`a damaged source still has ${what}`, () => fuzz(SOURCES, 80, (text, path) => read(path, text)));
}

Deno.test("imports resolve, whatever has become of a source or of the settings that steer them", async () => {
  const paths = { "@/*": ["src/*"] };
  using p = fixture("runners", {
    "jest/basic/tsconfig.json": {
      extends: "./base",
      compilerOptions: { baseUrl: ".", paths },
      references: [{ path: "." }],
    },
    "jest/basic/package.json": {
      name: "own",
      imports: { "#a/*": "./src/*.ts" },
      exports: { ".": { import: "./src/index.ts" } },
    },
    "jest/basic/test/all.ts": 'import "@/price";\nimport "#a/rates";\nimport "own";\nimport(`../src/${name}.ts`);\n',
  });
  const settings = ["jest/basic/tsconfig.json", "jest/basic/package.json", "deno/deno.json", "go/go.mod"];
  const files = new Set(listFiles(p.root));
  const read = async (text, name) => {
    const original = p.read(name);
    p.write({ [name]: text });
    const outlineAt = (path) => outlineOf(path, readText(p.path(path)));
    const graph = new ImportGraph({ root: p.root, cwd: "", files, outlineOf: outlineAt });
    const importers = [name, "jest/basic/test/all.ts", "deno/tests/cart_test.ts", "go/cart_test.go"];
    await Promise.all(importers.map(graph.importsOf)).finally(() => p.write({ [name]: original }));
  };
  await fuzz(SOURCES, 50, read);
  await fuzz(settings.map((name) => [name, p.read(name)]), 50, read);
});
