import assert from "node:assert/strict";
import { findPackages } from "../../../src/runners/deno/configs.ts";
import { discoverPlainly } from "../../../src/runners/deno/discovery.ts";
import { project } from "../../project.ts";
import { assertAsDeno, split } from "./selections.ts";

const discover = async ({ cwd }, args) => discoverPlainly(cwd, args, await findPackages(cwd, args));

Deno.test("test files are known by the names that Deno knows", () =>
  assertAsDeno(discover, { "__tests__/data.json": "{}", ".gitignore": "ignored" }, {
    files: [
      ...["a_test.ts", "b.test.js", "test.mjs", "c_test.cjs", "d_test.tsx", "latest.ts", "e_test.d.ts", "F_TEST.ts"],
      ...["__tests__/g.ts", "__tests__/in/h.ts", "__tests__/i.d.ts", ".j/.k_test.ts", "node_modules/l/l_test.ts"],
      "ignored/m_test.ts",
    ],
    prepare(made) {
      Deno.symlinkSync("a_test.ts", made.path("link_test.ts"));
      Deno.symlinkSync("ignored", made.path("linked"));
    },
  }));

Deno.test("plain lists and paths hold as in Deno", async () => {
  const config = { exclude: ["x/in"], test: { include: ["p", "plain.ts"], exclude: ["./p/two/"] } };
  await assertAsDeno(discover, { "deno.json": { vendor: true, exclude: ["p", "x/b"], test: { exclude: ["x/in/"] } } });
  await assertAsDeno(discover, { "deno.json": config });
  await assertAsDeno(discover, { "deno.json": config }, { args: ["x", "x/b.spec.ts", "x/b_test.ts"] });
  await assertAsDeno(discover, { "deno.json": { exclude: ["p/one/in"] } }, { folder: "p" });
  await assertAsDeno(discover, { "deno.json": {} }, { folder: "p", args: ["--ignore=one/in,two/f_test.ts"] });
  await assertAsDeno(discover, { "deno.json": {}, "x/deno.json": { exclude: ["in"] } }, { args: ["x"] });
});

Deno.test("any other selection is left to Deno", async () => {
  for (
    const [config, words = [], folder = "."] of [
      [{ exclude: ["**/in"] }],
      [{ test: { include: ["x", "!x/in"] } }],
      [{ workspace: ["x"] }],
      [{ test: { include: ["x"] } }, [], "x"],
      [{ exclude: ["x"] }, ["x/a_test.ts"]],
      [{}, ["x/*.ts"]],
      [{}, ["absent"]],
      [{ exclude: ["y"] }, ["--ignore=z"]],
      [{}, ["--ignore=y,x/*"]],
    ]
  ) {
    using made = project({ "deno.json": config, "x/a_test.ts": "" });
    assert.equal(await discover({ cwd: made.path(folder) }, split(words)), undefined, JSON.stringify([config, words]));
  }
});
