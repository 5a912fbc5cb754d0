import assert from "node:assert/strict";
import { scripted } from "../trial.ts";

const SCRIPTS = [
  ["vitest run --coverage --config v.ts", "vitest", "--config v.ts"],
  ["node --no-warnings node_modules/jest/bin/jest.js --ci --env=jsdom", "jest", "--env=jsdom"],
  ["nyc mocha -R dot --bail -r ts-node/register test --recursive", "mocha", "-r ts-node/register test --recursive"],
  ["node --import tsx --test --test-reporter spec test/*.js", "node", "--import tsx test/*.js"],
  ["tsx --test", "node", "--import tsx"],
  ["deno lint && deno test -A --parallel --no-check --coverage=c test", "deno", "--no-check test"],
];

for (const [script, runner, args] of SCRIPTS) {
  Deno.test(`"${script}" runs with ${runner}`, async () => {
    const { test } = (await scripted(script)).structure;
    assert.deepEqual([test.runner, test.args.join(" ")], [runner, args]);
  });
}

Deno.test("tape's tests run under Node, where Node finds them by itself", async () => {
  const { runner, args } = (await scripted("nyc tape -r ./setup.js 'test/**/*.js' | tap-spec")).structure.test;
  assert.deepEqual([runner, args], ["node", ["--require", "./setup.js"]]);
  assert.equal((await scripted("tape spec/*.js")).structure.test.runner, undefined);
});
