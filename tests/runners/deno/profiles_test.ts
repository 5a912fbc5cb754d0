import assert from "node:assert/strict";
import { record } from "../oracle.ts";
import { linesByTest } from "../projects.ts";
import { denoProject, PASSING } from "./projects.ts";

Deno.test("a coverage threshold is named and fails no file", async () => {
  using made = denoProject({
    "deno.json": { coverage: { thresholds: { lines: 99 } } },
    "test/a.test.ts": `${PASSING}import "../src/two.ts";`,
    "src/two.ts": "export function two() {\n  return 2;\n}\n",
  });
  const { passed, notices } = await record(made);
  assert.deepEqual([passed, notices], [true, ["The coverage thresholds of deno.json are not applied: lines 99%"]]);
});

Deno.test("a test's Deno subprocess counts for it, and a module that it has deleted does no harm", async () => {
  const test = `Deno.test("a", async () => {
    new Deno.Command(Deno.execPath(), { args: ["run", "src/main.ts"] }).outputSync();
    const path = Deno.cwd() + "/gone.ts";
    Deno.writeTextFileSync(path, "export const a: number = 1;");
    await import(path);
    Deno.removeSync(path);
  });`;
  const files = { "src/main.ts": 'import { one } from "./one.ts";\none();\n', "test/a.test.ts": test };
  using made = denoProject(files, { permissions: { run: true, read: true, write: true } });
  await record(made);
  assert.deepEqual(linesByTest(made), { "test/a.test.ts": { "src/main.ts": [1, 2], "src/one.ts": [1, 2, 3] } });
});

Deno.test("sources are measured under the compiler options that test.args chose", async () => {
  const config = { compilerOptions: { verbatimModuleSyntax: true } };
  for (const [name, option] of [["other.json", "--config=other.json"], ["deno.json", "--no-config"]]) {
    using made = denoProject({ [name]: config, "test/a.test.ts": PASSING }, { args: [option] });
    await record(made);
    assert.deepEqual(linesByTest(made), { "test/a.test.ts": { "src/one.ts": [1, 2, 3] } });
  }
});

Deno.test("a source that Deno leaves out of the report is an error", async () => {
  const test = `${PASSING}Deno.writeTextFileSync("src/one.ts", "export const changed: number = 1;");`;
  using made = denoProject({ "test/a.test.ts": test }, { permissions: { write: ["src"] } });
  await assert.rejects(record(made), { message: "Cannot read the coverage of test [test/a.test.ts]", hint: /one\.ts/ });
});
