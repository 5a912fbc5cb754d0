import assert from "node:assert/strict";
import { install, projectWith, SIGN } from "../runners/projects.ts";
import { withSelection } from "../till.ts";

Deno.test("a spec of Mocha's that comes to hold only root hooks selects every test", async () => {
  const test = 'const { sign } = require("../src/sign.js");\nit("signs", () => void sign(1));\n';
  const files = { "package.json": {}, "src/sign.js": SIGN, "test/sign.test.js": test, "test/helper.js": "" };
  using p = withSelection(install(projectWith({ runner: "mocha" }, files), "mocha-c8"));
  assert.ok((await p.run()).passed);
  const reasonWith = async (files) => (p.write(files), (await p.reasons())["test/sign.test.js"]);
  const hook = "beforeEach(() => {});\n";
  assert.equal(await reasonWith({ "test/new.test.js": hook + test }), undefined);
  assert.equal(await reasonWith({ "test/hooks.js": hook }), "test/hooks.js is new, and it sets up the run");
  assert.equal(await reasonWith({ "test/helper.js": hook }), "test/helper.js changed, and it sets up the run");
});
