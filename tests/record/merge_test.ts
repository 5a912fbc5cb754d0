import assert from "node:assert/strict";
import { history } from "../../src/impact/history.ts";
import { merge } from "../../src/record/merge.ts";
import { project } from "../project.ts";
import { recordedTill, testOf, till } from "../till.ts";
import { tableTill, TWO_TESTS } from "./table_runner.ts";

/** Runs a shard in a checkout of its own, and gives its folder. */
async function shardIn(folders, name, index, count, { timings, ...options } = {}) {
  using checkout = till(options);
  await checkout.run({ shard: { index, count }, output: folders.path(name), timings });
  return folders.path(name);
}

Deno.test("shards of other checkouts merge into a single run's bytes, evidence and check", async () => {
  using single = await recordedTill();
  using folders = project();
  using p = till();
  const shards = [];
  for (const index of [4, 2, 1, 3]) shards.push(await shardIn(folders, `s${index}`, index, 4));
  for (const _ of [1, 2]) assert.ok((await merge({ config: p.config, shards })).check.passed);
  assert.deepEqual([p.bytes(), history({ config: p.config }).tests.map(({ runs }) => runs)], [single.bytes(), [
    1,
    1,
    1,
  ]]);
  p.edit("src/price.js", "n + 1", "n + 2");
  assert.deepEqual((await p.runAffected()).ran, ["ship"]);
});

Deno.test("a source is unloaded only if no shard loaded it", async () => {
  using p = tableTill(TWO_TESTS, { files: { "src/idle.js": "f();\n" } });
  await p.run({ output: ".parity/single" });
  p.remove(".parity/store.sqlite");
  for (const index of [1, 2]) await p.run({ shard: { index, count: 2 }, output: `s${index}` });
  await merge({ config: p.config, shards: [p.path("s1"), p.path("s2")], check: false });
  assert.deepEqual([p.bytes(), (await p.run({ affected: true })).ran], [p.bytes(".parity/single"), []]);
});

Deno.test("a missing, repeated or mismatched shard is refused, and nothing is written", async () => {
  using folders = project({
    "t.json": { tests: [{ test: testOf("tax"), meanMs: 99 }, { test: testOf("ship"), meanMs: 1 }] },
  });
  using p = till();
  const first = await shardIn(folders, "first", 1, 2);
  const second = (name, options) => shardIn(folders, name, 2, 2, options);
  const refusals = [
    [[], /no shard is named/],
    [[first], /missing shard 2\/2/],
    [[first, first], /shard 1\/2 is repeated/],
    [[first, await shardIn(folders, "of3", 2, 3)], /one is a shard of 2, one of 3/],
    [[first, await second("timed", { timings: folders.path("t.json") })], /split the tests differently/],
    [
      [first, await second("edited", { files: { "src/stock.js": "f(); //> stock" } })],
      /does not match this checkout in src\/stock.js/,
    ],
    [[first, await second("all", { listsAll: true })], /settings do not match/],
  ];
  for (const [shards, message] of refusals) await assert.rejects(merge({ config: p.config, shards }), message);
  assert.ok(!p.list().includes(".parity"));
});
