import assert from "node:assert/strict";
import { loadConfig } from "../../src/config/load.ts";
import { inLaunchScope } from "../../src/execution/launch_scope.ts";
import { runnerVariable } from "../../src/execution/test_variables.ts";
import { project } from "../project.ts";
import { till } from "../till.ts";

Deno.test("test.env reaches the tests as text, with the project's root filled in", async () => {
  const env = { MODE: "a $HOME `b`", PORT: 80, DATA: "{project_root}/data" };
  using p = till({ test: { env }, files: { "log/tax.sh": 'printf "%s|" "$MODE" "$PORT" "$DATA" >log/seen' } });
  assert.ok((await p.run()).passed);
  assert.equal(p.read("log/seen"), `a $HOME \`b\`|80|${p.root}/data|`);
});

Deno.test("a change to test.env, or to a file that it names, selects every test", async () => {
  using p = till({ test: { env: { NODE_OPTIONS: "--require ./src/boot.js" } }, files: { "src/boot.js": "a();" } });
  await p.run();
  assert.deepEqual(await p.selected(), []);
  p.edit("src/boot.js", "a", "b");
  assert.equal((await p.selected()).length, 3);
  await p.run();
  p.edit("parity.yaml", "--require", "--import");
  assert.equal((await p.selected()).length, 3);
});

Deno.test("a runner looks a variable up as its processes get it", () => {
  assert.equal(inLaunchScope({ env: { HOME: "/elsewhere" } }, () => runnerVariable("HOME")), "/elsewhere");
  assert.equal(runnerVariable("HOME"), Deno.env.get("HOME"));
});

Deno.test("a structure's variables are laid over the top-level ones, unless it has another runner", () => {
  const paths = { source: "src", test: "tests" };
  using p = project({
    "parity.yaml": {
      test: { runner: "node", env: { A: 1, B: true } },
      structure: [{ paths, test: { env: { B: "own" } } }, { paths, test: { runner: "go" } }],
    },
  });
  assert.deepEqual(loadConfig(p).structures.map(({ test }) => test.env), [{ A: "1", B: "own" }, undefined]);
});

Deno.test("test.env refuses what would not arrive as it was typed", () => {
  for (
    const [env, message] of [
      ["{ PYTHON: 3.10 }", /test\.env\.PYTHON must be a string in quotes, not 3\.1/],
      ["{ A: }", /test\.env\.A must be a string, not null/],
      ['{ "A=B": c }', /"A=B", which is no variable's name/],
      ["{ PATH: bin }", /cannot set PATH/],
      ["{ VIRTUAL_ENV: env }", /cannot set VIRTUAL_ENV/],
      ["{ PARITY_WORKER_ID: 1 }", /cannot set PARITY_WORKER_ID/],
      ['{ A: "\\0" }', /test\.env\.A holds a NUL/],
    ]
  ) {
    using p = project({ "parity.yaml": `test: { env: ${env} }` });
    assert.throws(() => loadConfig(p), message);
  }
});
