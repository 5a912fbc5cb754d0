import assert from "node:assert/strict";
import { smallProject } from "./installs.ts";
import { assertHas, assertPassed, assertScenes, observe, scenes } from "./observations.ts";

const CONFIG = `import { readFileSync } from "node:fs";
import { name } from "./tools/name.mjs";
const banner = { name, load: (id) => id.endsWith(".banner") ? "export default " + readFileSync("tools/banner.json") : null };
export default {
  plugins: [banner],
  test: {
    globals: true, css: true, globalSetup: "./tools/global.mjs", setupFiles: "./tools/setup.js", pool: process.env.SHOP_POOL ?? "POOL",
    server: { deps: { external: [/packages/] } }, coverage: { provider: "PROVIDER" },
  },
};`;

const GRAPH = `import fs from "node:fs";
import json from "../data/rates.json";
import text from "../src/sign.js?raw";
import "../src/look.css";
import "../src/top.banner";
import { outer } from "../packages/outer/index.mjs";
import { nothing } from "../src/nothing.ts";
import { mail } from "../src/mail.js";
vi.mock("../src/mail.js");
test("loads", async () => {
  import.meta.glob("../pages/*.js");
  await import(/* @vite-ignore */ ["..", "src", "late.js"].join("/"));
  nothing();
  vi.useFakeTimers();
  vi.stubEnv("SHOP_STUBBED", "1");
  expect([import.meta.env.VITE_SHOP, process.env.SHOP_STUBBED, outer, mail]).toEqual([undefined, "1", 1, "mock"]);
  expect(process.env).not.toHaveProperty("SHOP_MATCHED");
  const spy = vi.spyOn(fs, "readFileSync"), cwd = vi.spyOn(process, "cwd");
  fs.readFileSync("data/sync.txt");
  expect([spy.mock.calls.length, cwd.mock.calls.length]).toEqual([1, 0]);
  expect(structuredClone({ env: process.env }).env.NODE_ENV).toBe("test");
  new MessageChannel().port1.postMessage(process.env);
  expect(process.env.PARITY_WORKER_ID).toMatch(/^[12]$/);
});`;

for (
  const [install, pool, provider] of [["vitest5", "forks", "v8"], ["vitest4", "threads", "istanbul"], [
    "vitest4",
    "vmForks",
    "v8",
  ]]
) {
  Deno.test(`${install} with ${pool} and ${provider} tells what each test loads and reads from what all share`, async () => {
    using tree = smallProject(install, {
      ...scenes('import { sign } from "../src/sign.js";'),
      "vitest.config.mjs": CONFIG.replace('"POOL"', `"${pool}"`).replace("PROVIDER", provider),
      ".env": "VITE_OTHER=${SHOP_EXPANDED}",
      "tools/name.mjs": 'export const name = "banner";',
      "tools/banner.json": "1",
      "tools/global.mjs":
        'import fs from "node:fs";\nimport "./seed.js";\nexport const setup = () => void fs.existsSync("seeds");',
      "tools/seed.js": "process.env.SHOP_SEED;",
      "tools/setup.js": "",
      "data/rates.json": "1",
      "pages/a.js": "",
      "packages/outer/index.mjs": 'export { outer } from "./inner.mjs";',
      "packages/outer/inner.mjs": "export const outer = 1;",
      "src/look.css": '@import "./base.css";',
      "src/base.css": "a { color: red }",
      "src/top.banner": "",
      "src/late.js": "/* istanbul ignore next */\nexport const late = () => 1;",
      "src/nothing.ts": "type A = 1;\n\nexport function never() {}\nexport function nothing(): void {\n}",
      "src/mail.js": 'export const mail = "real";',
      "src/__mocks__/mail.js": 'export const mail = "mock";',
      "test/z_graph.test.js": GRAPH,
      "test/z_wrong.test.js": 'test("fails", () => expect(process.env.SHOP_WRONG).toBe(1));',
    });
    const run = await observe(tree, { workers: 1 });
    assertPassed({ ...run, passed: run.results.filter(({ outcome }) => outcome !== "pass").length === 1 });
    assertScenes(run, /^package\.json$|__snapshots__\/\w+\.test\.js\.snap$/);
    const { all, "test/z_graph.test.js": graph, "test/z_wrong.test.js": wrong } = run.seen;
    assert.deepEqual(all.modules, ["tools/global.mjs", "tools/name.mjs", "tools/seed.js", "vitest.config.mjs"]);
    assertHas(all.files, ".env");
    assertHas(all.probes, "seeds", ".env.test");
    assertHas(all.variables, "SHOP_EXPANDED", "SHOP_POOL", "SHOP_SEED");
    assert.deepEqual([all.directories, all.variables.filter((name) => /^(PATH|TERM|PWD|GITHUB)/.test(name))], [[], []]);

    assertHas(graph.modules, "data/rates.json", "src/__mocks__/mail.js", "src/late.js", "tools/setup.js");
    assertHas([...graph.unmeasured, ...graph.files], "packages/outer/inner.mjs", "src/late.js");
    assertHas(
      graph.files,
      "src/sign.js",
      "src/look.css",
      "src/base.css",
      "src/top.banner",
      "tools/banner.json",
      "data/sync.txt",
    );
    assertHas([...graph.files, ...graph.probes], "test/__snapshots__/z_graph.test.js.snap");
    assertHas(graph.directories, "pages");
    assertHas(graph.variables, "VITE_SHOP", "SHOP_MATCHED");
    assert.deepEqual(graph.entered["src/nothing.ts"], [4]);
    assert.ok(!graph.inspectsSource && !graph.modules.includes("src/sign.js"));
    assertHas(wrong.variables, "SHOP_WRONG");
  });
}

const MOCKING = `require("../data/rates.json");
require("../src/note.txt");
jest.mock("../src/mail.js");
test("loads", () => {
  jest.useFakeTimers();
  expect([require("../src/mail.js"), process.env.PARITY_WORKER_ID]).toEqual(["mock", process.env.JEST_WORKER_ID]);
  jest.spyOn(require("fs"), "readFileSync");
  require("fs").readFileSync("data/sync.txt");
  expect(process.env).not.toHaveProperty("SHOP_MATCHED");
});`;

for (const [install, workers, provider] of [["jest30", 1, "babel"], ["jest29", 2, "v8"]]) {
  Deno.test(`${install} with ${workers} workers and ${provider} tells what each test loads and reads from what all share`, async () => {
    using tree = smallProject(install, {
      ...scenes('import { sign } from "../src/sign.js";'),
      "jest.config.js": `module.exports = {
        cacheDirectory: "<rootDir>/.cache", coverageProvider: process.env.SHOP_PROVIDER ?? "${provider}", globalSetup: "./tools/global.js",
        setupFiles: ["./tools/setup.js"], testEnvironment: "./tools/environment.js", workerIdleMemoryLimit: ${
        workers > 1 ? '"4GB"' : undefined
      },
        transform: { "[.]js$": "babel-jest", "[.]txt$": "./tools/text.js" },
      };`,
      "babel.config.js": "module.exports = { comments: !process.env.SHOP_BABEL };",
      "tools/global.js": 'require("./seed.js");\nmodule.exports = () => void require("fs").existsSync("seeds");',
      "tools/seed.js": "",
      "tools/setup.js": 'require("../src/early.js").early();',
      "tools/text.js": 'exports.process = () => ({ code: "" });',
      "tools/environment.js": 'module.exports = require("jest-environment-node").default;',
      "data/rates.json": "1",
      "src/early.js": "exports.early = () => {\n  return 1;\n};",
      "src/note.txt": "",
      "src/mail.js": 'module.exports = "real";',
      "src/__mocks__/mail.js": 'module.exports = "mock";',
      "test/mocking.test.js": MOCKING,
    });
    const run = await observe(tree, { workers });
    assertPassed(run);
    assertScenes(
      run,
      /^(package\.json|[^/]*(babel|browserslist)[^/]*|SHOP_BABEL|(NODE_)?DEBUG|NODE_ENV|\w*GRACEFUL_FS\w*)$|\.snap$/,
    );
    const { all, "test/mocking.test.js": mocking, "test/reads.test.js": last } = run.seen;
    assertHas(all.modules, "jest.config.js", "tools/global.js", "tools/seed.js", "tools/text.js");
    assertHas(all.probes, "seeds");
    assertHas(all.variables, "SHOP_PROVIDER");
    assert.deepEqual(all.directories, ["__mocks__", "src/__mocks__"]);
    assertHas([...all.unmeasured, ...last.unmeasured], "babel.config.js", "tools/environment.js", "tools/setup.js");
    assertHas([...all.variables, ...last.variables], "SHOP_BABEL");
    assert.equal(last.unmeasured.includes("src/early.js"), provider === "v8");
    assertHas(mocking.modules, "data/rates.json", "src/__mocks__/mail.js");
    assertHas(mocking.files, "src/note.txt", "data/sync.txt");
    assertHas([...mocking.files, ...mocking.probes], "test/__snapshots__/mocking.test.js.snap");
    assertHas(mocking.variables, "SHOP_MATCHED");
    assert.ok(!last.modules.includes("data/rates.json"));
  });
}
