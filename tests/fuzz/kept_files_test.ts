// What Parity wrote itself, after a cache, a merge conflict or an editor has had it.
import assert from "node:assert/strict";
import { gunzipSync, gzipSync } from "node:zlib";
import { check } from "../../src/check/check.ts";
import { takeSnapshot } from "../../src/portal/snapshot.ts";
import { merge } from "../../src/record/merge.ts";
import { splitTests } from "../../src/record/split.ts";
import { parity } from "../cli.ts";
import { drawn, fc } from "../property.ts";
import { recordedTill, till } from "../till.ts";
import { fuzz } from "./kit.ts";

const RULES = {
  structure: [{ paths: { source: "src", test: "tests" }, rules: [{ "minimum-coverage": { min: 99 } }] }],
};

Deno.test("a damaged report set or baseline is checked and shown, or refused by name", async () => {
  using p = await recordedTill({ config: RULES });
  await check({ config: p.config, updateBaseline: true });
  const set = Object.entries(p.bytes()).map(([name, text]) => [`.parity/per-test/${name}`, text]);
  const samples = [...set, set[0], set[0], ["parity-baseline.json", p.read("parity-baseline.json")]];
  await fuzz(samples, 150, async (text, name) => {
    p.write({ ...Object.fromEntries(samples), [name]: text });
    await check({ config: p.config });
    await takeSnapshot({ config: p.config });
  }, /\.parity\/per-test|parity-baseline\.json/);
});

Deno.test("a damaged shard is merged into a store that still answers, or refused by name", async () => {
  using p = till();
  await p.run({ shard: { index: 1, count: 1 }, output: "log/shard" });
  const file = "log/shard/shard.json.gz";
  await fuzz([[file, gunzipSync(Deno.readFileSync(p.path(file))).toString()]], 120, async (text) => {
    p.write({ [file]: gzipSync(text) });
    p.remove(".parity/store.sqlite");
    await merge({ config: p.config, shards: [p.path("log/shard")], check: false }).finally(() => p.ledger());
    await p.reasons({ onWarning: assert.fail });
  }, /log\/shard|missing shard/);
});

Deno.test("damaged timings split the tests, or are refused by name", async () => {
  using p = await recordedTill();
  await fuzz([["history", (await parity(p, "history", "--format=json")).stdout]], 100, (text) => {
    p.write({ "log/timings": text });
    assert.deepEqual(splitTests(["a", "tests/tax.test.js"], 2, p.path("log/timings")).flat().length, 2);
  }, /log\/timings/);
});

Deno.test("a store with a wrong byte answers, or is set aside, and selects a test whose source was edited", async () => {
  using p = await recordedTill();
  const sound = Deno.readFileSync(p.path(".parity/store.sqlite"));
  const used = [...sound.keys()].filter((index) => sound[index] !== 0);
  p.edit("src/price.js", "n * RATE", "n / RATE");
  for (const [at, bit] of drawn(fc.tuple(fc.nat(), fc.nat(7)), 60)) {
    const index = used[at % used.length];
    p.write({ ".parity/store.sqlite": sound.with(index, sound[index] ^ 1 << bit) });
    const { code, stdout, stderr } = await parity(p, "affected");
    const isSafe = code === 0 ? stdout.includes("tax.test.js") : /the store \S+store\.sqlite/.test(stderr);
    assert.ok(isSafe, `Bit ${bit} of byte ${index}: ${stdout}${stderr}`);
  }
});
