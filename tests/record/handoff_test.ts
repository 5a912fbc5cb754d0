import assert from "node:assert/strict";
import { runTests } from "../../src/record/run_tests.ts";
import { lcov, shop } from "../shop.ts";

/** A rule that reports the temporary configs that exist while the check runs. */
const SPY = `export default {
  name: "spy",
  evaluate({ root }) {
    const names = [...Deno.readDirSync(root + "/.parity/scratch")].map(({ name }) => name).filter((name) => name.startsWith("check-"));
    if (names.length !== 1 || Deno.readTextFileSync(root + "/mood") === "throw") throw new Error("broken");
    return { passed: true, value: names[0] };
  },
};`;

Deno.test("S011-FR-008 S011-FR-008.a the check reads the new set before any configured coverage", async () => {
  using p = shop({ files: { "old.info": lcov({ "app/Cart.php": "#" }) }, config: { coverage_xml: "old.info" } });
  const { check } = await runTests({ config: p.config, output: "elsewhere" });
  assert.deepEqual([check.format, check.global.percent, check.configFile], ["per-test", 83.33, "parity.yaml"]);
});

Deno.test("S011-FR-008.b S011-FR-008.e the check's config is unique, resolves paths from the root, and is always removed", async () => {
  using p = shop({ files: { ".parity/plugins/spy.js": SPY, mood: "" }, structure: { rules: ["spy"] } });
  const before = [p.list(), false];
  const spied = async () => (await runTests({ config: p.config })).check.structures[0].sources[0].rules[1].value;
  assert.notEqual(await spied(), await spied());
  p.write({ mood: "throw" });
  await assert.rejects(spied(), /broken/);
  assert.deepEqual([p.list(), p.list(".parity").includes("scratch")], before);
});

Deno.test("S011-FR-009.b without a check, no config is written", async () => {
  using p = shop({ files: { "tests/StockTest.php.sh": "rm -r .parity/scratch; touch .parity/scratch" } });
  assert.ok((await runTests({ config: p.config, check: false })).passed);
  await assert.rejects(runTests({ config: p.config }), Deno.errors.NotADirectory);
});

Deno.test("an interrupt ends a check that never would", async () => {
  const plugin =
    'export default { name: "waits", evaluate: () => new Promise(() => dispatchEvent(new Event("waiting"))) };';
  using p = shop({ files: { ".parity/plugins/a.js": plugin }, structure: { rules: ["waits"] } });
  const stop = new AbortController();
  addEventListener("waiting", () => stop.abort(), { once: true });
  await assert.rejects(runTests({ config: p.config, signal: stop.signal }), { name: "AbortError" });
});
