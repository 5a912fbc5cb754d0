import assert from "node:assert/strict";
import { openRulebook } from "../../src/check/rulebook.ts";
import { loadConfig } from "../../src/config/load.ts";
import { shop } from "../shop.ts";

async function rulesOf(options, hasAttribution = true) {
  using p = shop(options);
  const config = loadConfig({ config: p.config });
  return (await openRulebook(config))(config.structures[0], hasAttribution);
}
const names = (rules) => rules.map(({ rule }) => rule.name).join(" ");

Deno.test("test-exists comes first and the attribution rules last, unless they are listed", async () => {
  assert.equal(names(await rulesOf({}, false)), "test-exists");
  assert.equal(names(await rulesOf({})), "test-exists matched-coverage coverage-attribution");
  const rules = ["coverage-attribution", "test-exists"];
  assert.equal(names(await rulesOf({ structure: { rules } })), "coverage-attribution test-exists matched-coverage");
  const legacy = await rulesOf({ structure: { rules: undefined }, config: { min_matched_coverage: 40 } });
  assert.deepEqual(legacy.map(({ parameters }) => parameters.min), [undefined, undefined, 80, 40, undefined]);
});

Deno.test("a plugin replaces a built-in rule of its name", async () => {
  const files = { ".parity/plugins/a.ts": 'export default { name: "test-exists", columns: ["Mine"], evaluate() {} };' };
  assert.deepEqual((await rulesOf({ files }))[0].rule.columns, ["Mine"]);
});

Deno.test("an unknown rule is refused, with the likely one or the porting guide", async () => {
  await assert.rejects(rulesOf({ structure: { rules: ["test-exist"] } }), {
    message:
      /^Unknown parity rule: 'test-exist'\. Available: test-exists, minimum-coverage, enforce-coverage-link, matched-coverage, coverage-attribution/,
    hint: "See structure[0].rules[0] in parity.yaml. Did you mean 'test-exists'?",
  });
  const composer = { packages: [{ extra: { parity: { rules: ["Acme\\Naming"] } } }] };
  for (const files of [{ ".parity/plugins/naming.php": "" }, { "vendor/composer/installed.json": composer }]) {
    await assert.rejects(rulesOf({ files, structure: { rules: ["naming"] } }), { hint: /Porting a PHP plugin/ });
  }
});
