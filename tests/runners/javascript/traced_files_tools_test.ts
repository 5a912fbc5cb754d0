import assert from "node:assert/strict";
import { join } from "node:path";
import { TOOLS } from "../oracle.ts";
import { install, projectWith, SIGN } from "../projects.ts";
import { assertHas, assertPassed, assertScenes, observe, scenes } from "./observations.ts";

const REQUIRE = 'const { sign } = require("../src/sign.js");';
const NODE_TEST = `const { it } = require("node:test");\n${REQUIRE}`;
const TYPED = {
  "tsconfig.json": {},
  "src/half.mts": "export function half(n: number): number {\n  return n / 2;\n}\n",
  "data/rates.json": "1",
  "src/outer.mjs": 'import "../data/rates.json" with { type: "json" };',
};

function onCurrentNode(tree) {
  Deno.mkdirSync(tree.path("node_modules/.bin"), { recursive: true });
  Deno.symlinkSync(join(TOOLS, "node-26/bin/node"), tree.path("node_modules/.bin/node"));
  return tree;
}

Deno.test("node:test tells what each test loads and reads, and what a failed one did", async () => {
  using tree = projectWith({ runner: "node", args: ["--env-file=.env"] }, {
    ...scenes(NODE_TEST),
    "src/sign.js": SIGN,
    ".env": "",
    "test/wrong.test.js": "throw new Error(process.env.SHOP_WRONG);",
  });
  const run = await observe(tree);
  assertScenes(run, /^$/);
  assert.deepEqual([run.seen.all.files, run.seen["test/wrong.test.js"].variables], [[".env"], ["SHOP_WRONG"]]);
});

Deno.test("a current Node shows globs, databases, snapshots, the global setup and what a loader brings in", async () => {
  const args = ["--import=./node_modules/tsx/dist/loader.mjs", "--enable-source-maps", "--test-global-setup=setup.mjs"];
  using tree = onCurrentNode(projectWith({ runner: "node", args }, {
    ...scenes(NODE_TEST),
    ...TYPED,
    "src/sign.js": SIGN,
    "setup.mjs": "export const globalSetup = () => {};",
    "test/more.test.mts": `import fs from "node:fs";
      import { DatabaseSync } from "node:sqlite";
      import { it } from "node:test";
      import { half } from "../src/half.mts";
      import "../src/outer.mjs";
      it("reads", (t) => {
        fs.globSync("deep/**/*.txt");
        new DatabaseSync("data/shop.db").close();
        t.assert.snapshot(half(2));
      });`,
    "test/more.test.mts.snapshot": "exports[`reads 1`] = `\n1\n`;\n",
  }));
  Deno.symlinkSync(join(TOOLS, "node-tsx/node_modules/tsx"), tree.path("node_modules/tsx"));
  const run = await observe(tree);
  assertPassed(run);
  assertScenes(run, /^(package|tsconfig)\.json$/);
  const more = run.seen["test/more.test.mts"];
  assertHas(more.modules, "src/half.mts", "src/outer.mjs", "data/rates.json", "setup.mjs");
  assertHas(more.files, "data/shop.db", "test/more.test.mts.snapshot", "tsconfig.json");
  assert.deepEqual([more.directories, more.processes, more.connections], [["deep", "deep/er"], [], []]);
});

for (const tool of ["c8", "nyc"]) {
  Deno.test(`Mocha with ${tool} tells what each test loads and reads, also in a second process`, async () => {
    const files = {
      ...scenes(REQUIRE),
      ...TYPED,
      "package.json": {},
      ".mocharc.json": { timeout: 60000, require: "./setup.js", "node-option": ["no-warnings"] },
      "setup.js": "",
      "src/sign.js": SIGN,
      "test/native.test.mjs": 'import "../src/outer.mjs";\nit("loads", () => {});',
    };
    using tree = install(projectWith({ runner: "mocha", workers: 2 }, files), `mocha-${tool}`);
    const run = await observe(tree);
    assertPassed(run);
    assertScenes(
      run,
      /^(package\.json|tsconfig\.json|\.mocharc\.\w+|NODE_(DEBUG|PRELOAD_\w+)|OSTYPE|\w*(GRACEFUL|MINIMATCH|BABEL|YARGS)\w*)$/,
    );
    assertHas(run.seen.all.files, ".mocharc.json");
    const native = run.seen["test/native.test.mjs"];
    assertHas(native.modules, "setup.js", "src/outer.mjs", "data/rates.json");
    assert.equal(native.unmeasured.includes("src/outer.mjs"), tool === "nyc");
  });
}

Deno.test("under node:test, a module that is loaded a second time counts as a whole", async () => {
  const again = (code) => `${NODE_TEST}\n${code}\nit("signs", () => require("../src/sign.js").sign(1));`;
  using tree = projectWith({ runner: "node" }, {
    "src/sign.js": SIGN,
    "test/once.test.js": again('require.resolve("../src/sign.js");'),
    "test/twice.test.js": again('delete require.cache[require.resolve("../src/sign.js")];'),
    // As rewire does it, with the first copy still in the cache.
    "test/beside.test.js": again('new module.constructor().load(require.resolve("../src/sign.js"));'),
  });
  const run = await observe(tree);
  assertPassed(run);
  const isWhole = (name) => run.seen[`test/${name}.test.js`].unmeasured.includes("src/sign.js");
  assert.deepEqual(["once", "twice", "beside"].map(isWhole), [false, true, true]);
});
