import assert from "node:assert/strict";
import { findEnvironment } from "../../../src/runners/pytest/environment.ts";
import { project } from "../../project.ts";

const find = (p, variables = {}) => findEnvironment({ root: p.root, cwd: p.path("web") }, (name) => variables[name]);

Deno.test("an active environment wins, then the nearest one, but conda's base comes last", () => {
  using p = project({ "active/bin/python": "", "conda/bin/python": "", ".venv/bin/python": "" });
  const conda = { CONDA_PREFIX: p.path("conda") };
  assert.equal(find(p, { ...conda, VIRTUAL_ENV: p.path("active") }).python, p.path("active/bin/python"));
  assert.equal(find(p, conda).python, p.path("conda/bin/python"));
  assert.equal(find(p, { ...conda, CONDA_DEFAULT_ENV: "base" }).python, p.path(".venv/bin/python"));
  assert.equal(find(p, { VIRTUAL_ENV: p.path("removed") }).python, p.path(".venv/bin/python"));
  p.write({ "web/venv/bin/python": "" });
  assert.equal(find(p).python, p.path("web/venv/bin/python"));
});

Deno.test("only an environment beside the project is activated", () => {
  using p = project({ "active/bin/python": "", ".venv/bin/python": "" });
  assert.deepEqual(find(p, { PATH: "/bin" }).variables, {
    VIRTUAL_ENV: p.path(".venv"),
    PATH: `${p.path(".venv/bin")}:/bin`,
  });
  assert.deepEqual(find(p, { VIRTUAL_ENV: p.path("active") }).variables, {});
});

Deno.test("the install command is that of the project's package manager", () => {
  using p = project({ "conda/bin/python": "", "my env/bin/python": "" });
  const command = (variables) => find(p, variables).installCommand(["coverage"]);
  assert.equal(command(), "python3 -m pip install coverage");
  assert.equal(command({ VIRTUAL_ENV: p.path("my env") }), `'${p.path("my env/bin/python")}' -m pip install coverage`);
  assert.equal(command({ CONDA_PREFIX: p.path("conda") }), "conda install coverage");
  p.write({ "poetry.lock": "" });
  assert.equal(command(), "poetry add --group dev coverage");
});
