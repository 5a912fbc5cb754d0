import assert from "node:assert/strict";
import { parity, spawnParity } from "../cli.ts";
import { fixture, project, REPOSITORY } from "../project.ts";
import { measuredShop } from "../shop.ts";
import { blocksIn } from "./pages.ts";

const LIBRARY = JSON.stringify(import.meta.resolve("../../mod.ts"));
const GLOBALS = `import { afterEach, beforeEach, beforeWorker, group, registerResource, test } from ${LIBRARY};\n`;

const BLOCKS = blocksIn("ts").map(({ code }) => code.replace(/"[^"]*\/mod\.ts"/, LIBRARY));

function blockWith(text) {
  const found = BLOCKS.find((code) => code.includes(text));
  assert.ok(found, `No example has ${text}`);
  return found;
}

async function deno(cwd, ...args) {
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd, env: { NO_COLOR: "1" } })
    .output();
  assert.ok(success, new TextDecoder().decode(stderr));
  return new TextDecoder().decode(stdout);
}

Deno.test("every TypeScript example in the manual passes the type check", async () => {
  const files = BLOCKS.map((code, index) => [`${index}.ts`, code.includes(LIBRARY) ? code : GLOBALS + code]);
  using p = project(Object.fromEntries(files));
  await deno(p.root, "check", "--no-lock", `--config=${REPOSITORY}/deno.json`, ...p.list());
});

Deno.test("the plugin in the manual judges sources", async () => {
  const files = { ".parity/plugins/max_lines.ts": blockWith("max-lines") };
  using p = measuredShop({ files, structure: { rules: [{ "max-lines": { max: 3 } }] } });
  assert.match((await parity(p, "check")).stdout, /\| Lines \|[^]*4 executable lines exceed 3/);
});

Deno.test("the library example in the manual runs", async () => {
  using p = fixture("demo");
  const printed = await deno(p.root, "eval", blockWith("fixtures/demo/").replace("fixtures/demo/", ""));
  assert.match(printed, /pass tests\/discount_test\.ts\n[^]*src\/discount\.ts 25\n$/);
});

Deno.test("the cases in the manual run, with its reporter and from its harness", async () => {
  const cases = blockWith('group("Cart"') + blockWith("registerResource<");
  using p = project({ "checks/cart_test.ts": cases, "mine.ts": blockWith("class Mine") });
  const { code, stdout, stderr } = await spawnParity(p.root, ["run", "checks", "-r./mine.ts:Mine", "-rjson"]).ended;
  assert.equal(code, 0, stderr);
  assert.equal(JSON.parse(stdout).summary.passed, 2);
  const harness = `${blockWith("discover()")}console.log(cases.length, summary.passed);`;
  assert.equal(await deno(p.root, "eval", harness), "2 2\n");
});
