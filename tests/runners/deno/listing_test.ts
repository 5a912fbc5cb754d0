import assert from "node:assert/strict";
import { listTests } from "../../../src/runners/deno/listing.ts";
import { project } from "../../project.ts";
import { contextOf } from "../results.ts";
import { assertAsDeno, split } from "./selections.ts";

Deno.test("globs that overlap, negations and --ignore give the files that Deno runs", async () => {
  const config = { exclude: ["p", "!p/one/in"], test: { include: ["**/*_test.ts", "x/*.ts"], exclude: ["A_*.ts"] } };
  await assertAsDeno(listTests, { "deno.json": config });
  await assertAsDeno(listTests, { "deno.json": config }, { args: ["p", "plain.ts", "--ignore=**/d_test.ts"] });
});

Deno.test("a workspace gives the files that Deno runs, from its root and from a member", async () => {
  const configs = {
    "deno.json": { workspace: ["p/*"], test: { include: ["**/in/*.ts", "x"] } },
    "p/one/deno.jsonc": '{ /* c */ "test": { "exclude": ["d_test.ts",], }, }',
    "p/two/package.json": {},
  };
  await assertAsDeno(listTests, configs);
  await assertAsDeno(listTests, configs, { folder: "p/one" });
});

Deno.test("no test, import or preload of the project runs while tests are listed", async () => {
  const mark = 'Deno.writeTextFileSync("ran", "");';
  const tests = ["a b%20#_test.ts", "c_test.cjs"];
  using made = project({ [tests[0]]: `import "./own.js";${mark}`, [tests[1]]: mark, "own.js": mark, "own.cjs": mark });
  const context = { ...contextOf(made), settings: { permissions: { write: true } } };
  const found = await listTests(context, split(["--preload=./own.js", "--import=./own.js", "--require=./own.cjs"]));
  assert.deepEqual(found.sort(), tests.map((test) => made.path(test)));
  assert.ok(!made.list().includes("ran"));
});

Deno.test("a project without tests lists none, and a module that cannot be resolved is named", async () => {
  using made = project();
  assert.deepEqual(await listTests(contextOf(made), split([])), []);
  made.write({ "a_test.ts": 'import "./absent.ts";' });
  await assert.rejects(listTests(contextOf(made), split([])), {
    message: /^Cannot list the tests of Deno/,
    hint: /absent\.ts/,
  });
});
