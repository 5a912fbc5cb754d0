import assert from "node:assert/strict";
import { init } from "../../src/setup/init.ts";
import { project } from "../project.ts";
import { trial } from "./trial.ts";

Deno.test("an existing config is kept", async () => {
  using p = project({ "parity.yaml": "mine", "go.mod": "", "a.go": "", "a_test.go": "" });
  assert.deepEqual(await init({ config: p.config }), { file: "parity.yaml", created: false, notes: [] });
  assert.equal(p.read("parity.yaml"), "mine");
});

Deno.test("a folder where nothing is recognised gets the PHP starter", async () => {
  const { structure, notes } = await trial("README.md go.mod main.go");
  assert.deepEqual([structure.sourceFolder, structure.testFolder], ["app", "tests/Unit"]);
  assert.match(notes[0], /starter for PHP/);
});

Deno.test("the last note is the next step", async () => {
  assert.match((await trial("go.mod a.go a_test.go")).notes.at(-1), /"parity test".*--update-baseline/);
});

Deno.test("a config in a missing folder is refused", async () => {
  using p = project();
  await assert.rejects(init({ config: p.path("gone/parity.yaml") }), /its folder does not exist/);
});
