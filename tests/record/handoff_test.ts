import assert from "node:assert/strict";
import { runTests } from "../../src/record/run_tests.ts";
import { lcov, shop } from "../shop.ts";

/** A rule that reports the temporary configs in the project root while the check runs. */
const SPY = `export default {
  name: "spy",
  evaluate({ root }) {
    const names = [...Deno.readDirSync(root)].map(({ name }) => name).filter((name) => name.startsWith(".parity-check"));
    if (names.length !== 1 || Deno.readTextFileSync(root + "/mood") === "throw") throw new Error("broken");
    return { passed: true, value: names[0] };
  },
};`;

Deno.test("S011-FR-008 S011-FR-008.a the check reads the new set before any configured coverage", async () => {
  using p = shop({ files: { "old.info": lcov({ "app/Cart.php": "#" }) }, config: { coverage_xml: "old.info" } });
  const { check } = await runTests({ config: p.config, output: "elsewhere" });
  assert.deepEqual([check.format, check.global.percent, check.configFile], ["per-test", 83.33, "parity.yaml"]);
});

Deno.test("S011-FR-008.b S011-FR-008.e the check's config is unique, lies in the root, and is always removed", async () => {
  using p = shop({ files: { ".parity/plugins/spy.js": SPY, mood: "" }, structure: { rules: ["spy"] } });
  const before = p.list();
  const spied = async () => (await runTests({ config: p.config })).check.structures[0].sources[0].rules[1].value;
  assert.notEqual(await spied(), await spied());
  p.write({ mood: "throw" });
  await assert.rejects(spied(), /broken/);
  assert.deepEqual(p.list(), before);
});

Deno.test("S011-FR-009.b without a check, nothing is ever created in the root", async () => {
  using p = shop({ files: { ".parity/.gitignore": "*" } });
  const touchesRoot = async (check) => {
    Deno.utimeSync(p.root, 0, 0);
    await runTests({ config: p.config, check });
    return Deno.statSync(p.root).mtime.getTime() > 0;
  };
  assert.deepEqual([await touchesRoot(false), await touchesRoot(true)], [false, true]);
});
