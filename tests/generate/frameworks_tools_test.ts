// The whole pipeline with real runners, the real sandbox and real git. Only the model is scripted.
import assert from "node:assert/strict";
import { join } from "node:path";
import { runTests } from "../../src/record/run_tests.ts";
import { git, startBranch } from "../git.ts";
import { TOOLS } from "../runners/oracle.ts";
import { install, SIGN as COMMON_SIGN } from "../runners/projects.ts";
import { factory, fenced, gitSays, plan, replan } from "./kit.ts";

const RULES = [{ "test-exists": { executable_only: true } }, { "matched-coverage": { min: 100 } }];
const structure = (source, test) => [{ name: "All", paths: { source, test }, rules: RULES }];
const verdicts = ({ candidates }) => Object.fromEntries(candidates.map(({ id, verdict }) => [id, verdict]));

const TAX_PY =
  "def net(price):\n    return price - 1\n\n\nclass Till:\n    def rates(self):\n        return {'low': 5, 'high': 20}\n";
const python = (body) => fenced(`from shop.tax import Till\n\n\ndef test_rates():\n    ${body}`);

Deno.test("pytest: handover end-to-end, hallucination replan loop, flake-lint pipeline and a read-only spec", async () => {
  const spec = { "specs/042-tax/spec.md": "The low rate is 5.\n", "specs/042-tax/notes/rates.txt": "High is 20.\n" };
  using p = factory({
    settings: { source_extension: ".py", test_prefix: "test_" },
    structure: structure("shop", "tests"),
    test: { runner: "pytest" },
  }, {
    ...spec,
    ".gitignore": ".venv\n__pycache__\n",
    "pytest.ini": "[pytest]\npythonpath = .\n",
    "shop/__init__.py": "",
    "shop/tax.py": TAX_PY.split("\n\n\n")[0] + "\n",
    "tests/test_tax.py": "from shop.tax import net\n\n\ndef test_net():\n    assert net(3) == 2\n",
  }, {
    planner: plan("shop/tax.py::Till.rates", "method", "import"),
    "writer-method": python("assert Till().nonexistent_method() == 5"),
    "replanner-method": replan("order"),
    "writer-order": python("assert list(dict(Till().rates())) == ['low', 'high']"),
    "replanner-order": replan("good"),
    "writer-good": python("assert Till().rates() == {'low': 5, 'high': 20}"),
    "writer-import": fenced("from shop.tax import bar\n\n\ndef test_bar():\n    assert bar() == 1"),
    "replanner-import": replan("twin"),
    "writer-twin": python("# The same again.\n    assert Till().rates() == {'low':5,   'high':20}"),
  });
  Deno.symlinkSync(join(TOOLS, "pytest-9"), p.path(".venv"));
  startBranch(p.root);
  git(p.root, "config", "user.name", "test");
  git(p.root, "config", "user.email", "test@example.invalid");
  p.write({ "shop/tax.py": TAX_PY });

  const task = await p.generate({ spec: "specs/042-tax", since: "main", branch: "work", commit: true });
  assert.equal(task.state, "done", JSON.stringify(task.failure));
  assert.deepEqual(verdicts(task), {
    ...{ "functional-1.1": "reject", "functional-1.2": "reject", "functional-1.3": "accept" },
    ...{ "functional-2.1": "reject", "functional-2.2": "reject" },
  }, JSON.stringify(task.candidates.map(({ reasons }) => reasons)));
  const [method, order, , missing, twin] = task.candidates;
  assert.match(method.reasons[0], /Pre-flight failed at line 5: "nonexistent_method" does not exist/);
  assert.match(missing.reasons[0], /Pre-flight failed at line 1: "bar" does not exist/);
  assert.equal(order.lint[0].severity, "high");
  assert.equal(twin.duplicateOf, "functional-1.3");
  const { mutate_probe_killed: killed, ...counts } =
    p.json(".parity/tasks/042-tax/report.json").lane_results.functional;
  assert.ok(killed > 0);
  assert.deepEqual(counts, {
    ...{ tests_generated: 5, tests_accepted: 1, tests_flagged: 0, tests_rejected: 4, coverage_delta_pct: 20 },
    ...{ flake_warnings: 1, hallucination_replans: 2 },
  });

  assert.match(p.model.prompt("planner.1"), /High is 20[^]*^! +7\| +return[^]*^\+class Till:/m);
  assert.match(
    p.model.prompt("writer-order.1"),
    /def test_net[^]*nonexistent_method" does not[^]*from shop\.tax import \.\.\./,
  );
  assert.deepEqual(p.list(".parity/tasks/042-tax/tests/functional"), ["test_tax_parity_gen_1.py.txt"]);
  assert.equal(
    gitSays(p.root, "show", "--name-only", "--format=%s"),
    "parity: tests for 042-tax\n\ntests/test_tax_parity_gen_1.py",
  );
  assert.equal(gitSays(p.root, "status", "--short"), " M shop/tax.py");
  for (const [path, text] of Object.entries(spec)) assert.equal(p.read(path), text);
  const run = await runTests({ config: p.config });
  assert.ok(run.passed, JSON.stringify(run.check ?? run));
});

const SIGN = "export function sign(n: number): number {\n  if (n < 0) {\n    return -1;\n  }\n  return 1;\n}\n";

Deno.test("Vitest: a source with no test gets an owner, and the runner collects nothing from the workspace", async () => {
  using p = install(
    factory(
      {
        settings: { source_extension: ".ts", test_suffix: ".test" },
        structure: structure("src", "src"),
        test: { runner: "vitest" },
      },
      { "package.json": { type: "module" }, "src/sign.ts": SIGN },
      {
        planner: plan("src/sign.ts::sign", "a"),
        writer: fenced(`import { expect, test } from "vitest";\nimport { sign } from "./sign";
test("signs", () => expect([-1, 0].map(sign)).toEqual([-1, 1]));`),
      },
    ),
    "vitest4",
  );
  const task = await p.generate({ write: true });
  assert.deepEqual(verdicts(task), { "functional-1.1": "accept" }, JSON.stringify(task));
  assert.match(p.model.prompt("writer-a.1"), /it has no test yet[^]*import \{ \.\.\. \} from "\.\/sign";/);
  const { passed, results } = await runTests({ config: p.config });
  assert.deepEqual([passed, results.map(({ test }) => test)], [true, ["src/sign_parity_gen_1.test.ts"]]);
});

Deno.test("Deno: the mutation lane kills a survivor in JavaScript, whatever test.permissions grants", async () => {
  const test = (body) => `import { isLow } from "../src/stock.js";\nDeno.test("low", () => {\n  ${body}\n});\n`;
  using p = factory({
    settings: { source_extension: ".js", test_suffix: "_test" },
    structure: structure("src", "tests"),
    test: { runner: "deno", permissions: { read: true, write: true, net: true, env: true } },
  }, {
    "src/stock.js": "export function isLow(n) {\n  return n < 3;\n}\n",
    "tests/stock_test.js": test('if (isLow(0) !== true || isLow(9) !== false) throw new Error("wrong");'),
  }, {
    writer: fenced(test(`for (const name of ["net", "write", "env"]) {
    if (Deno.permissions.querySync({ name }).state === "granted") throw new Error(name);
  }
  if (isLow(2) !== true || isLow(3) !== false) throw new Error("wrong");`)),
  });
  const task = await p.generate({ lanes: ["mutation"] });
  assert.deepEqual(verdicts(task), { "mutation-1.1": "accept" }, JSON.stringify(task));
  assert.deepEqual(p.model.calls(), ["judge.1", "writer.1"]);
  assert.match(p.model.prompt("writer.1"), /^- return n < 3;\n\+ return n <= 3;$[^]*from "\.\.\/src\/stock\.js"/m);
  const [{ path, addedLines, newKills }] = task.report.kept;
  assert.deepEqual([path, addedLines, newKills.length > 0], ["tests/stock_parity_gen_1_test.js", [], true]);
  assert.deepEqual(p.list("tests"), ["stock_test.js"]);
});

for (
  const [runner, packages, head] of [
    ["jest", "jest30", ""],
    ["mocha", "mocha-c8", ""],
    ["node", undefined, 'const { it } = require("node:test");\n'],
  ]
) {
  Deno.test(`${runner}: a written test is an owner that passes, beside a source and a test that git ignores`, async () => {
    const test = (n, sign) =>
      `${head}const assert = require("node:assert/strict");\nconst { sign } = require("../src/sign.js");
it("signs ${n}", () => assert.equal(sign(${n}), ${sign}));`;
    using p = factory({
      settings: { source_extension: ".js", test_suffix: ".test" },
      structure: structure("src", "test"),
      test: { runner },
    }, {
      ...{ ".gitignore": "node_modules\nlocal*\n", "package.json": {}, "src/sign.js": COMMON_SIGN },
      ...{ "test/sign.test.js": test(0, 1), "src/local.js": "exports.a = 1;\n", "test/local.test.js": "throw 1;\n" },
    }, { planner: plan("src/sign.js::sign", "a"), writer: fenced(test(-1, -1)) });
    if (packages) install(p, packages);
    const task = await p.generate({ write: true });
    assert.deepEqual(verdicts(task), { "functional-1.1": "accept" }, JSON.stringify(task));
    for (const path of ["src/local.js", "test/local.test.js"]) Deno.removeSync(p.path(path));
    const run = await runTests({ config: p.config });
    assert.deepEqual([run.passed, run.results.length], [true, 2], JSON.stringify(run));
  });
}
