import assert from "node:assert/strict";
import { exists, remove } from "../../src/system/files.ts";
import { project, REPOSITORY } from "../project.ts";
import { shop } from "../shop.ts";
import { ACTION, runAction } from "./action_runner.ts";
import { release } from "./release.ts";

const [CART, STOCK] = ["tests/CartTest.php", "tests/StockTest.php"];

Deno.test("the action runs what changed or failed since the store that it saved, and all in another setup", async () => {
  await using served = await release(() => `exec '${Deno.execPath()}' run -A '${REPOSITORY}/cli.ts' "$@"`);
  using p = shop({ config: { impact: { ignore: ["ran.log", "*.fails"] } } });
  p.write({ [`${CART}.sh`]: "[ ! -e cart.fails ] || exit 1" });
  const cache = new Map();
  const job = async (options = {}) => {
    // Each job has a new checkout.
    remove(p.path(".parity"));
    p.write({ "ran.log": "" });
    const { passed, log } = await runAction(p, { server: served.origin, cache, ...options });
    return { outcome: [passed, ...p.read("ran.log").split("\n").filter(Boolean).sort()], log };
  };
  const assertJob = async (expected, options) => {
    const { outcome, log } = await job(options);
    assert.deepEqual(outcome, expected, log);
    return log;
  };

  await assertJob([true, CART, STOCK]);
  await assertJob([true]);
  p.write({ [CART]: "<?php echo 2;", "cart.fails": "" });
  assert.match(await assertJob([false, CART]), /^::error file=tests\/CartTest\.php/m);
  // The test is as it was when it passed, so only the saved failure selects it.
  p.write({ [CART]: "" });
  await assertJob([false, CART]);
  remove(p.path("cart.fails"));
  await assertJob([true, CART, STOCK], { matrix: { database: 16 } });
  await assertJob([true, CART, STOCK], { matrix: { database: 16 }, inputs: { args: "--verify" } });
});

/** Its program notes its arguments, and leaves a store. */
const NOTING = () =>
  `[ "$1" = test ] || exit 0\nprintf '%s\\n' "$@" >arguments; mkdir -p .parity; echo x >>.parity/store.sqlite`;

Deno.test("the action's inputs stay text", async () => {
  assert.deepEqual(ACTION.runs.steps.filter(({ run }) => run?.includes("${{")), []);
  await using served = await release(NOTING);
  const folder = "it's [a] $(touch made)";
  using p = project({ [`${folder}/parity.yaml`]: "" });
  const args = '--since  $(touch${IFS}made)\r\n* "a;b" \\';
  const inputs = {
    "working-directory": folder,
    args,
    "cache-key": "`touch made`\nsave=false",
    "release-url": served.url,
  };
  const cache = new Map();
  assert.ok((await runAction(p, { server: "", cache, inputs })).passed);
  const words = ["test", "--affected", "--format=github", "--since", "$(touch${IFS}made)", "*", '"a;b"', "\\", ""];
  assert.deepEqual(p.read(`${folder}/arguments`).split("\n"), words);
  assert.deepEqual([p.list(), p.list(folder)], [[folder], [".parity", "arguments", "parity.yaml"]]);
  assert.deepEqual([...cache.values()].flat().map(([path]) => path), [p.path(`${folder}/.parity/store.sqlite`)]);
});

Deno.test("the action shares a store only within one setup, and saves none for a stranger's code", async () => {
  await using served = await release(NOTING);
  using p = project({ ".github/workflows/ci.yml": "one" });
  const cache = new Map();
  const job = async (options, store = undefined) => {
    remove(p.path(".parity"));
    if (store) p.write({ ".parity/store.sqlite": store });
    const before = cache.size;
    const { passed, log } = await runAction(p, { server: served.origin, cache, ...options });
    assert.ok(passed, log);
    return [p.read(".parity/store.sqlite").replaceAll("\n", ""), cache.size > before];
  };
  assert.deepEqual(await job({}), ["x", true]);
  assert.deepEqual(await job({ event: "pull_request_target" }), ["xx", false]);
  assert.deepEqual(await job({ event: "workflow_run" }, "own "), ["own x", false]);
  assert.deepEqual(await job({ inputs: { cache: "false" } }), ["x", false]);
  assert.deepEqual(await job({ inputs: { "cache-key": "2" } }), ["x", true]);
  assert.deepEqual(await job({ event: "workflow_dispatch", dispatched: { database: "16" } }), ["x", true]);
  p.write({ ".github/workflows/ci.yml": "two" });
  assert.deepEqual(await job({}), ["x", true]);
});

Deno.test("the action keeps the store that its last use left in the folder only for the same setup", async () => {
  await using served = await release(NOTING);
  using p = project({ "other/kept": "mine" });
  const cache = new Map();
  const step = async (inputs) => {
    const { passed, log } = await runAction(p, { server: served.origin, cache, inputs });
    return passed ? p.read(".parity/store.sqlite").replaceAll("\n", "") : log;
  };
  assert.equal(await step({ "cache-key": "15" }), "x");
  assert.equal(await step({ "cache-key": "16" }), "x");
  assert.equal(await step({ "cache-key": "16", cache: "false" }), "xx");
  assert.equal(await step({ "cache-key": "17", cache: "false" }), "x");
  assert.equal(await step({ "cache-key": "15" }), "xx");

  remove(p.path(".parity/action-setup"));
  Deno.symlinkSync(p.path("other/kept"), p.path(".parity/action-setup"));
  assert.match(await step({}), /::error::.* link/);
  assert.equal(p.read("other/kept"), "mine");
});

Deno.test("the action can only install, and runs nothing after a bad input or download", async () => {
  await using served = await release(NOTING);
  using p = project();
  const cache = new Map();
  const job = (inputs) => runAction(p, { server: served.origin, cache, inputs });
  assert.ok((await job({ test: "false" })).passed);
  assert.match((await job({ test: "yes" })).log, /::error::The input "test" must be true or false/);
  served.assets.delete("SHA256SUMS");
  assert.ok(!(await job({})).passed);
  assert.deepEqual([exists(p.path("arguments")), cache.size], [false, 0]);
});
