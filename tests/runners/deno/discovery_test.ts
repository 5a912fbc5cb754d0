import assert from "node:assert/strict";
import { join, relative } from "node:path";
import { discoverTests } from "../../../src/runners/deno/discovery.ts";
import { findWorkspace } from "../../../src/runners/deno/workspace.ts";
import { project } from "../../project.ts";

const TREE = [
  "a_test.ts",
  "plain.ts",
  "vendor/v_test.ts",
  "x/b_test.ts",
  "x/b.spec.ts",
  "x/in/c_test.ts",
  "p/one/d_test.ts",
  "p/one/in/e_test.ts",
  "p/two/f_test.ts",
];

/** Asserts that Deno itself runs the files that are discovered. */
async function assertAsDeno(configs, { files = TREE, folder = ".", paths = [], ignored = [], prepare } = {}) {
  using made = project({ ...Object.fromEntries(files.map((file) => [file, ""])), ...configs });
  prepare?.(made);
  const cwd = join(made.root, folder);
  const args = ["test", "--no-check", ...ignored.map((path) => `--ignore=${path}`), ...paths];
  const env = { NO_COLOR: "1", DENO_COVERAGE_DIR: made.path(".git/profiles") };
  const { stdout, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd, env }).output();
  const ran = [...new TextDecoder().decode(stdout).matchAll(/^running 0 tests from (?:\.\/)?(.*)$/gm)].map((m) => m[1]);
  assert.ok(ran.length > 0, new TextDecoder().decode(stderr));
  const found = discoverTests(findWorkspace(cwd), { cwd, paths, ignored }).map((path) => relative(cwd, path));
  assert.deepEqual([...new Set(found)].sort(), ran.sort(), JSON.stringify({ configs, folder, paths, ignored }));
}

Deno.test("test files are known by the names that Deno knows", () =>
  assertAsDeno({ "__tests__/data.json": "{}", ".gitignore": "ignored" }, {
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

Deno.test("include, exclude and vendor hold as in Deno", async () => {
  for (
    const config of [
      { vendor: true, exclude: ["p"], test: { exclude: ["x/in/"] } },
      { exclude: ["p", "!p/one/in"], test: { exclude: ["**/in", "A_*.ts"] } },
      { exclude: ["x"], test: { exclude: ["!x/in"] } },
      { test: { include: ["x/*.spec.ts", "./p", "plain.ts"], exclude: ["p/*/d_test.ts"] } },
      { test: { include: ["p/**"], exclude: ["p/two/**"] } },
      { test: { include: ["p/*", "x", "!x/in"] } },
    ]
  ) await assertAsDeno({ "deno.json": config });
});

Deno.test("paths and --ignore replace the config's lists as in Deno", async () => {
  const configs = { "deno.json": { exclude: ["x/in"], test: { include: ["p"], exclude: ["p/two"] } } };
  await assertAsDeno(configs, { paths: ["x", "plain.ts", "p/**/*_test.ts"] });
  await assertAsDeno(configs, { paths: ["."], ignored: ["**/d_test.ts", "vendor"] });
  await assertAsDeno(configs, { paths: ["x/in/c_test.ts", "p/two", "a_test.ts"] });
});

Deno.test("a run from a folder below the config finds what Deno finds", async () => {
  await assertAsDeno({ "deno.json": { exclude: ["p/one/in"] } }, { folder: "p" });
  await assertAsDeno({ "deno.json": { test: { include: ["x", "p/one"] } } }, { folder: "p" });
  await assertAsDeno({ "deno.json": { test: { include: ["p"] } } }, { folder: "p/one" });
});

Deno.test("each member of a workspace has its own lists, as in Deno", async () => {
  const members = { "p/one/deno.jsonc": '{ /* c */ "test": { "exclude": ["in",], }, }', "p/two/package.json": {} };
  for (
    const root of [
      { workspace: ["p/*"], exclude: ["x", "**/f_test.ts"] },
      { workspace: ["p/one", "p/two"], test: { include: ["x"] } },
      { workspace: ["p/one", "p/two"], exclude: ["p/two"] },
      { workspace: ["p/one", "p/two"], exclude: ["p"] },
      { workspace: ["p/two"] },
    ]
  ) await assertAsDeno({ "deno.json": root, ...members });
  const configs = { "deno.json": { workspace: ["p/*"], exclude: ["p/one/d_test.ts"] }, "p/one/deno.json": {} };
  await assertAsDeno(configs, { folder: "p/one" });
  await assertAsDeno({ ...configs, "p/two/deno.json": { test: { include: ["none"] } } }, { paths: ["p"] });
  await assertAsDeno({ "package.json": { workspaces: ["p/*"] }, "p/one/package.json": {}, ...members });
});
