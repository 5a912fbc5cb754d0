import assert from "node:assert/strict";
import { check } from "../../src/check/check.ts";
import { CODE, lcov, measuredShop, warnings } from "../shop.ts";

const values = (report) =>
  Object.fromEntries(
    report.structures[0].sources.map(({ source, rules }) => [source, rules.map(({ value }) => value).join(" ")]),
  );

Deno.test("high overall coverage does not hide what a source's own test misses", async () => {
  using p = measuredShop({
    config: { min_coverage_global: 80 },
    structure: { rules: [{ "matched-coverage": { min: 60 } }] },
  });
  const report = await check({ config: p.config });
  assert.deepEqual(values(report), { "app/Cart.php": "Y 50% 2|1", "app/Stock.php": "Y 100% 1|0" });
  assert.deepEqual([report.passed, report.global], [false, { percent: 83.33, minimum: 80, passed: true }]);
});

Deno.test("a source that no test loaded is 0% and is listed, and the global figure stays the report's", async () => {
  const files = { "app/Tax.php": CODE, "tests/TaxTest.php": "" };
  using p = measuredShop({ files, structure: { rules: [{ "minimum-coverage": { min: 1 } }] } });
  const { all, onWarning } = warnings();
  const report = await check({ config: p.config, onWarning });
  assert.deepEqual([values(report)["app/Tax.php"], report.passed, report.global.percent], [
    "Y 0% 0% 0|0",
    false,
    83.33,
  ]);
  assert.deepEqual(all, ["The global figure lacks 1 source that no test loaded: app/Tax.php"]);
});

Deno.test("a legacy matched minimum that the format cannot serve draws a warning", async () => {
  const structure = { rules: undefined, enforce_coverage_link: false, min_matched_coverage: 50 };
  using p = measuredShop({ files: { "lcov.info": lcov({ "app/Cart.php": "#", "app/Stock.php": "#" }) }, structure });
  const { all, onWarning } = warnings();
  assert.equal((await check({ config: p.config, onWarning })).passed, true);
  assert.match(all.join(), /^min_matched_coverage is not enforced on App/);
});

Deno.test("after a baseline, old failures pass until they get worse, and new files meet the full rule", async () => {
  using p = measuredShop({
    config: { min_coverage_global: 90 },
    structure: { rules: [{ "minimum-coverage": { min: 80 } }] },
  });
  const failing = async (options = {}) => {
    const { global, structures: [{ sources }] } = await check({ config: p.config, ...options });
    return [...global.passed ? [] : ["global"], ...sources.filter(({ passed }) => !passed).map(({ source }) => source)];
  };
  assert.deepEqual(await failing(), ["global", "app/Cart.php"]);
  assert.deepEqual([await failing({ updateBaseline: true }), await failing()], [[], []]);
  assert.deepEqual(p.json("parity-baseline.json").sources, {
    "app/Cart.php": { "minimum-coverage": { score: 75, missed: 1 } },
  });

  p.write({ "app/Tax.php": CODE, "tests/TaxTest.php": "" });
  p.write({ "lcov.info": lcov({ "app/Cart.php": "##..", "app/Stock.php": "##", "app/Tax.php": "###." }) });
  assert.deepEqual(await failing(), ["global", "app/Cart.php", "app/Tax.php"]);
});

Deno.test("a plugin rule gets validated parameters and the facts of each source", async () => {
  const plugin = `export default {
    name: "few-lines",
    parameters: { max: { type: "number", required: true } },
    evaluate: ({ executableCount }, { max }) => ({ passed: executableCount <= max, value: typeof max }),
  };`;
  using p = measuredShop({
    files: { ".parity/plugins/few.js": plugin },
    structure: { rules: [{ "few-lines": { max: "3" } }] },
  });
  const { structures: [{ sources, columns }] } = await check({ config: p.config });
  assert.deepEqual(sources.map(({ passed, rules }) => [passed, rules[1].value]), [[false, "number"], [true, "number"]]);
  assert.deepEqual(columns[1], ["few-lines"]);
});

Deno.test("a source that is a link has the coverage of its target", async () => {
  using p = measuredShop({ files: { "shared/Tax.php": CODE, "lcov.info": lcov({ "shared/Tax.php": "#." }) } });
  Deno.symlinkSync("../shared/Tax.php", p.path("app/Tax.php"));
  assert.equal((await check({ config: p.config })).structures[0].sources.at(-1).percent, 50);
});

Deno.test("a baselined source that no test loads may gain comments or be measured, but not grow", async () => {
  const [files, rules] = [{ "app/Tax.php": CODE }, [{ "minimum-coverage": { min: 50 } }]];
  using p = measuredShop({ files, structure: { rules } });
  await check({ config: p.config, updateBaseline: true });
  const passesAfter = async (edits) => (p.write(edits), (await check({ config: p.config })).passed);
  assert.equal(await passesAfter({ "app/Tax.php": `${CODE}// Why.\n` }), true);
  assert.equal(await passesAfter({ "app/Tax.php": `${CODE}echo 2;\n` }), false);
  assert.equal(await passesAfter({ "lcov.info": p.read("lcov.info") + lcov({ "app/Tax.php": " .." }) }), true);
});

Deno.test("a baseline is not emptied by a mistyped source folder", async () => {
  using p = measuredShop({ structure: { paths: { source: "ap", test: "tests" } } });
  await assert.rejects(
    check({ config: p.config, updateBaseline: true }),
    /Cannot update the baseline: App has no source/,
  );
});
