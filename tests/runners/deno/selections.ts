import assert from "node:assert/strict";
import { join, relative } from "node:path";
import { splitArguments } from "../../../src/runners/arguments.ts";
import { project } from "../../project.ts";
import { contextOf } from "../results.ts";

export const split = (words) => splitArguments(words, () => false);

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

/** Asserts that Deno itself runs the files that `find` gives. */
export async function assertAsDeno(find, configs, { files = TREE, folder = ".", args = [], prepare } = {}) {
  using made = project({ ...Object.fromEntries(files.map((file) => [file, ""])), ...configs });
  prepare?.(made);
  const cwd = join(made.root, folder);
  const env = { NO_COLOR: "1", DENO_COVERAGE_DIR: made.path(".git/profiles") };
  const { stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["test", "--no-check", ...args],
    cwd,
    env,
  }).output();
  const ran = [...new TextDecoder().decode(stdout).matchAll(/^running 0 tests from (?:\.\/)?(.*)$/gm)].map((m) => m[1]);
  assert.ok(ran.length > 0, new TextDecoder().decode(stderr));
  const found = (await find({ ...contextOf(made, { args }), cwd }, split(args))).map((path) => relative(cwd, path));
  assert.deepEqual(found.sort(), ran.sort(), JSON.stringify({ configs, folder, args }));
}
