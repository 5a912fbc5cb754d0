// Projects that use one of the installs beneath .tools/.
import assert from "node:assert/strict";
import { join } from "node:path";
import { recordedByTest } from "../../../scripts/bench/baseline.ts";
import { loadConfig } from "../../../src/config/load.ts";
import { readReportSet } from "../../../src/coverage/report_set.ts";
import { fixture, project } from "../../project.ts";
import { TOOLS } from "../oracle.ts";

/** Links the install's packages into the project, whose own `node_modules` then takes the framework's caches. */
function withInstall(tree, install) {
  const modules = join(TOOLS, install, "node_modules");
  Deno.mkdirSync(tree.path("node_modules"));
  for (const { name } of Deno.readDirSync(modules)) {
    Deno.symlinkSync(join(modules, name), tree.path(`node_modules/${name}`));
  }
  return tree;
}

const runnerOf = (install) => install.replace(/\d+$/, "");

function config(install, test, extension) {
  return {
    settings: { source_extension: extension, test_extension: extension, test_suffix: ".test" },
    structure: [{ name: "App", paths: { source: "src", test: "test" } }],
    test: { runner: runnerOf(install), ...test },
  };
}

/** The runner's `basic` fixture. `install` is a folder such as `vitest4`, and `test` is added to the `test` settings. */
export function basicProject(install, test = {}) {
  return withInstall(
    fixture(`runners/${runnerOf(install)}/basic`, { "parity.yaml": config(install, test, ".ts") }),
    install,
  );
}

/** One CommonJS source, and `files`. Tests use the framework's globals. */
export function smallProject(install, files, test = {}) {
  const setUp = runnerOf(install) === "vitest"
    ? {
      "vitest.config.mjs": "export default { test: { globals: true } };",
      "src/sign.js": SIGN.replace("exports.sign =", "export const sign ="),
    }
    : { "jest.config.js": "module.exports = { cacheDirectory: '<rootDir>/.cache' };", "src/sign.js": SIGN };
  const tree = project({ "package.json": {}, "parity.yaml": config(install, test, ".js"), ...setUp, ...files });
  // Without a preset, Jest leaves `import` as it is.
  if (runnerOf(install) === "jest") {
    const required = (text) => text.replace(/^import (.+) from (.+);/, "const $1 = require($2);");
    tree.write(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, required(text)])));
  }
  return withInstall(tree, install);
}

const SIGN = `exports.sign = (n) => {
  if (n < 0) {
    return -1;
  }
  return 1;
};
`;

/** A test file that passes, or fails if `expected` is wrong. */
export function signTest(n, expected, more = "") {
  return `import { sign } from "../src/sign.js";\n${more}\ntest("signs", () => expect(sign(${n})).toBe(${expected}));\n`;
}

/** The published set, by source and by test. */
export function recorded(tree) {
  const config = loadConfig({ config: tree.config });
  return { files: readReportSet(tree.path(config.reports), tree.root).files, byTest: recordedByTest(config) };
}

export function outcomes({ results }) {
  return Object.fromEntries(results.map(({ test, outcome }) => [test, outcome]));
}

/** What the `basic` fixture gives with any version and provider. */
export function assertBasicResults(run) {
  assert.deepEqual(outcomes(run), {
    "test/[id] page.test.ts": "pass",
    "test/mocked/test/price.test.ts": "pass",
    "test/no_source.test.ts": "pass",
    "test/price.test.ts": "pass",
    "test/rates.test.ts": "pass",
    "test/skipped.test.ts": "skip",
  });
  const { cases } = run.results.find(({ test }) => test === "test/price.test.ts");
  assert.deepEqual(cases.map(({ name, outcome }) => [name, outcome]), [
    ["adds the highest rate for an unknown country", "pass"],
    ["is not written yet", "skip"],
  ]);
  assert.deepEqual(Object.keys(run.recorded["test/mocked/test/price.test.ts"]), ["src/price.ts"]);
}
