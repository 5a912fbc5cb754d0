// The scenarios of test selection, with the real Deno runner. Rows that need another runner are in selection_tools_test.ts.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { project } from "../project.ts";
import { withSelection } from "../till.ts";
import { variables } from "../variables.ts";

const test = (imports, body) => `${imports}\nDeno.test("it", async () => {\n  ${body};\n});\n`;
const importing = (names, module, body) => test(`import { ${names} } from "../src/${module}.ts";`, body);
const fn = (name, body) => `export function ${name}(): number {\n  ${body};\n}\n`;

const FILES = {
  "src/price.ts": `import type { Shape } from "./shape.ts";\nexport const RATE = 2;\nexport type Of = Shape;\n` +
    fn("tax", "return RATE * 10") + fn("ship", "return 5") + fn("idle", "return 0"),
  "src/shape.ts": "export interface Shape {\n  sides: number;\n}\n",
  "src/barrel.ts": 'export * from "./price.ts";\n',
  "src/cases.ts": "export const CASES = [1];\n",
  "src/load.ts": `${fn("compute", "return 1")}export const VALUE = compute();\nlet cached: number;\n` +
    fn("slow", "return 7") + fn("memo", "return cached ??= slow()"),
  "src/kinds.ts": "class Base {\n  name() {\n    return 1;\n  }\n}\nexport class Kind extends Base {\n}\n",
  "src/effect.ts": "Reflect.set(globalThis, 'ready', 1);\n",
  "src/plugin.ts": fn("plug", "return 1"),
  "packages/tool/mod.ts": "export const TOOL = 1;\n",
  "script.ts": "Deno.exit(0);\n",
  "setup.ts": 'import "./setup_part.ts";\n',
  "setup_part.ts": "export const READY = 1;\n",
  "data/query.sql": "select 1",
  "data/all/one.txt": "",
  "data/table.json": "[1]",
  ".gitignore": "secret.txt\n",
  "secret.txt": "1",
  "README.md": "",
  "deno.json": { imports: { tool: "./linked/mod.ts" } },
  "tests/tax_test.ts": importing("tax", "price", "tax()"),
  "tests/ship_test.ts": importing("ship", "barrel", "ship()"),
  "tests/cases_test.ts":
    'import { CASES } from "../src/cases.ts";\nfor (const n of CASES) Deno.test(`${n}`, () => {});\n',
  "tests/value_test.ts": importing("VALUE", "load", "VALUE"),
  "tests/memo_test.ts": importing("memo", "load", "memo() + memo()"),
  "tests/kinds_test.ts": test(
    'import { Kind } from "../src/kinds.ts";\nimport "../src/effect.ts";\nimport "tool";',
    "new Kind().name()",
  ),
  "tests/plugin_test.ts": test("", 'const name = "plugin";\n  (await import(`../src/${name}.ts`)).plug()'),
  "tests/data_test.ts": test(
    'import "../data/table.json" with { type: "json" };',
    `await Deno.readTextFile("data/query.sql"); await Deno.readTextFile("secret.txt"); [...Deno.readDirSync("data/all")];
  await Deno.stat("data/override.txt").catch(() => {}); Deno.env.get("PARITY_SCENARIO")`,
  ),
  "parity.yaml": {
    settings: { source_extension: ".ts", test_suffix: "_test" },
    structure: [{ paths: { source: "src", test: "tests" } }],
    test: {
      runner: "deno",
      workers: 2,
      args: ["--preload=./setup.ts"],
      permissions: { read: true, env: true, run: true, net: ["127.0.0.1"] },
    },
  },
};
const ALL = "cases data kinds memo plugin ship tax value";
const nameOf = (path) => path.replace(/^tests\/|_test\.ts$/g, "");
const edit = (path, from, to) => (p) => p.edit(path, from, to);
const write = (path, text = "changed") => (p) => p.write({ [path]: text });

const ROWS = [
  ["1: a function's body", edit("src/price.ts", "* 10", "* 11"), "tax"],
  ["2: a constant", edit("src/price.ts", "= 2", "= 3"), "ship tax"],
  ["3: a table of cases", edit("src/cases.ts", "[1]", "[1, 2]"), "cases"],
  ["4: a function that runs during load", edit("src/load.ts", "return 1", "return 2"), "memo value"],
  ["5: a signature", edit("src/price.ts", "idle()", "idle(_ = 1)"), "ship tax"],
  [
    "6: a new override",
    edit("src/kinds.ts", "extends Base {", "extends Base {\n  override name() {\n    return 2;\n  }"),
    "kinds",
  ],
  ["7: a cached result", edit("src/load.ts", "return 7", "return 8"), "memo"],
  ["8: an import for effect", edit("src/effect.ts", "1)", "2)"), "kinds"],
  ["9: a computed import", edit("src/plugin.ts", "return 1", "return 2"), "plugin"],
  ["11: a deleted module", (p) => p.remove("src/barrel.ts"), "ship"],
  ["13: types, where they are checked", edit("src/shape.ts", "number", "string"), "ship tax"],
  ["14: a syntax error", edit("src/price.ts", "return 0", "return ("), "ship tax"],
  ["15: a comment and layout", edit("src/price.ts", "return 5", "// Flat.\n  return  (5)"), ""],
  ["15: a directive", edit("src/price.ts", "export const", "// @ts-expect-error\nexport const"), "ship tax"],
  ["16: a function behind a barrel", edit("src/price.ts", "return 5", "return 6"), "ship"],
  ["17: a linked package", edit("packages/tool/mod.ts", "1", "2"), "kinds"],
  ["18: an edited test", edit("tests/tax_test.ts", '"it"', '"tax"'), "tax"],
  ["18: a new test", write("tests/new_test.ts", ""), "new"],
  ["20: what a preload imports", edit("setup_part.ts", "1", "2"), ALL],
  ["21: a data file", write("data/query.sql"), "data"],
  ["21: a file that nobody reads", write("README.md"), ""],
  ["22: imported JSON", write("data/table.json", "[2]"), "data"],
  ["23: a listed folder", write("data/all/two.txt"), "data"],
  ["23: an absent path", write("data/override.txt"), "data"],
  ["25: a variable", () => variables({ PARITY_SCENARIO: "1" }), "data"],
  ["26: an ignored file", write("secret.txt"), "data"],
  ["27: a lock file", write("deno.lock", '{ "version": "5" }'), ALL],
  ["28: the import map", edit("deno.json", "./linked", "./packages/tool"), ALL],
  ["28: the command line", edit("parity.yaml", '"--preload', '"--no-check","--preload'), ALL],
];

Deno.test("selection with the Deno runner", async (t) => {
  using recorded = withSelection(project(FILES), { nameOf });
  Deno.symlinkSync("packages/tool", recorded.path("linked"));
  const first = await recorded.run();
  assert.ok(first.passed, first.results.map(({ output }) => output).join("\n"));
  const step = (name, work) =>
    t.step(`scenario ${name}`, async () => {
      using p = withSelection(project(), { nameOf });
      cpSync(recorded.root, p.root, { recursive: true, verbatimSymlinks: true });
      await work(p);
    });

  for (const [name, change, expected] of ROWS) {
    await step(name, async (p) => {
      using _undo = change(p);
      const reasons = await p.reasons();
      assert.equal(Object.keys(reasons).join(" "), expected, JSON.stringify(reasons));
    });
  }

  await step("10 29: a test that starts a process or reaches a service always runs", async (p) => {
    using service = Deno.listen({ hostname: "127.0.0.1", port: 0 });
    p.write({
      "tests/child_test.ts": test(
        "",
        'await new Deno.Command(Deno.execPath(), { args: ["run", "script.ts"] }).output()',
      ),
      "tests/service_test.ts": test(
        "",
        `(await Deno.connect({ hostname: "127.0.0.1", port: ${service.addr.port} })).close()`,
      ),
    });
    assert.deepEqual((await p.run({ affected: true })).ran, ["child", "service"]);
    assert.deepEqual(await p.selected(), ["child", "service"]);
  });

  await step("25: a value that a test tries as a path is stored nowhere", async (p) => {
    using _ = variables({ PARITY_KEY_OR_PATH: `hunter2/${"hunter3".repeat(99)}` });
    p.write({ "tests/key_test.ts": test("", 'await Deno.stat(Deno.env.get("PARITY_KEY_OR_PATH")!).catch(() => {})') });
    assert.deepEqual((await p.run({ affected: true })).ran, ["key"]);
    assert.doesNotMatch(p.read(".parity/store.sqlite"), /hunter/);
  });

  await step("32 37: a branch and back, with the bytes of a full run", async (p) => {
    const original = p.read("src/price.ts");
    p.edit("src/price.ts", "return RATE * 10", "const base = 10;\n  // Per unit.\n  return RATE * base");
    assert.deepEqual((await p.runAffected()).ran, ["tax"]);
    p.write({ "src/price.ts": original });
    assert.deepEqual([(await p.run({ affected: true })).ran, p.bytes()], [[], recorded.bytes()]);
  });

  await step("13: a type error that an unexecuted body causes elsewhere fails the run", async (p) => {
    p.edit("src/price.ts", "idle(): number", "idle()");
    p.write({ "tests/value_test.ts": importing("idle", "price", "const _kind: () => number = idle") });
    assert.ok((await p.run({ affected: true })).passed);
    p.edit("src/price.ts", "return RATE * 10", "return RATE * 11");
    p.edit("src/price.ts", "return 0", 'return "0"');
    const { passed, ran } = await p.run({ affected: true, keepGoing: true });
    assert.deepEqual([passed, ran.includes("value")], [false, true]);
  });
});
