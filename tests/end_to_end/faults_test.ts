import assert from "node:assert/strict";
import { check } from "../../src/check/check.ts";
import { runTests } from "../../src/record/run_tests.ts";
import { spawnParity } from "../cli.ts";
import { eventually, isRunning, pidsOfTree, PROCESS_TREE } from "../processes.ts";
import { lcov, shop } from "../shop.ts";

const CART = "tests/CartTest.php";

for (const [signal, expected] of [["SIGINT", 130], ["SIGTERM", 143], ["SIGKILL", 137]]) {
  Deno.test(`${signal} ends the runner's whole tree, keeps the set, and leaves nothing past the next run`, async () => {
    using p = shop({ test: { coverage: "out/a.info" } });
    await runTests({ config: p.config });
    const previous = p.snapshot();
    p.write({ [`${CART}.sh`]: `echo partial >"$2"\n${PROCESS_TREE}` });
    const { child, ended } = spawnParity(p.root, ["test"]);
    const pids = await pidsOfTree(p);
    child.kill(signal);
    assert.equal((await ended).code, expected);
    await eventually(() => !pids.some(isRunning), "the tree has ended");
    assert.deepEqual(p.snapshot(), previous);

    p.write({ [`${CART}.sh`]: "" });
    if (signal === "SIGKILL") assert.ok((await runTests({ config: p.config })).passed);
    const state = p.list(".parity").filter((name) => name !== "digests.json");
    assert.deepEqual([state, p.list("out")], [[".gitignore", "last-run.jsonl", "per-test", "store.sqlite"], []]);
  });
}

Deno.test("a check that overlaps publications sees one whole set or the other", async () => {
  const versions = ["#...", "####"].map((cart) => lcov({ "app/Cart.php": cart }));
  const command = "cp version {coverage}";
  using p = shop({ files: { version: versions[0] }, test: { command } });
  await runTests({ config: p.config });

  const publisher = `
    import { runTests } from "${import.meta.resolve("../../mod.ts")}";
    for (let round = 0; round < 40; round++) {
      Deno.writeTextFileSync("version", ${JSON.stringify(versions)}[round % 2]);
      await runTests({ check: false });
    }`;
  const child = new Deno.Command(Deno.execPath(), { args: ["eval", publisher], cwd: p.root }).spawn();
  let status;
  child.status.then((ended) => status = ended);
  const seen = new Set();
  while (!status) {
    const [cart] = (await check({
      config: p.config,
      onWarning: (text) => assert.doesNotMatch(text, /Skipped/),
    })).structures[0].sources;
    seen.add(`${cart.percent} ${cart.matchedPercent}`);
    await new Promise((resolve) => setTimeout(resolve));
  }
  assert.deepEqual([status.code, seen], [0, new Set(["25 25", "100 100"])]);
});

Deno.test("a project that lives under a linked folder is recorded and checked", async () => {
  using p = shop({ test: { command: 'sed "s|SF:|SF:$LINKED/|" {test}.lcov >{coverage}' } });
  using outer = shop();
  const linked = outer.path("linked");
  Deno.symlinkSync(p.root, linked);
  const { code, stdout, stderr } = await spawnParity(linked, ["test", `--output=${linked}/out`, "--format=json"], {
    LINKED: linked,
  }).ended;
  assert.equal(code, 0, stderr);
  assert.equal(JSON.parse(stdout).global_coverage, 83.33);
});
