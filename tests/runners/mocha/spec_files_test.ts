import assert from "node:assert/strict";
import { SpecFiles } from "../../../src/runners/mocha/spec_files.ts";
import { project } from "../../project.ts";

Deno.test("files that only set up are loaded with each test, in Mocha's order", () => {
  const texts = {
    first: "",
    a: 'before(() => {});\nit("a", () => {});',
    globals: "global.isWord = (text) => /\\w/.test(text);",
    shared: 'require("./suite")(1);',
    hooks: "afterEach(() => {});",
  };
  using made = project(texts);
  const paths = (...names) => names.map(made.path);
  const specs = new SpecFiles({ first: paths("first"), files: paths(...Object.keys(texts), "first", "a") });
  assert.deepEqual([specs.tests, specs.setup], [paths("a", "shared"), paths("globals", "hooks")]);
  assert.deepEqual(specs.filesFor(made.path("shared")), paths("first", "globals", "shared", "hooks"));
});
