import assert from "node:assert/strict";
import { loadConfig } from "../../src/config/load.ts";
import { fingerprintsOf, suitesOf } from "../../src/record/suites.ts";
import { CODE, PATHS, shop } from "../shop.ts";

async function suites(setup, options = {}) {
  using p = shop(setup);
  return await suitesOf(loadConfig({ config: p.config }), options);
}

Deno.test("S011-FR-002.a S011-FR-002.b a command and its artifact are both required", async () => {
  await assert.rejects(suites({ config: { test: undefined } }), {
    message: "Missing test.command in parity.yaml.",
    hint: /\{coverage\}/,
  });
  await assert.rejects(suites({ test: { coverage: " " } }), { message: "Missing test.coverage in parity.yaml." });
  await assert.rejects(suites({ config: { test: {}, structure: [] } }), /Missing test\.command/);
});

Deno.test("settings that cannot run are refused", async () => {
  await assert.rejects(suites({ config: { test: { runner: "vitests" } } }), {
    message: /test\.runner must be one of/,
    hint: /"vitest"\?/,
  });
  await assert.rejects(
    suites({ test: { permissions: { net: ["example.com"] } } }),
    /test\.permissions\.net cannot be enforced by a sandbox/,
  );
  await assert.rejects(suites({ test: { sandbox: "docker" } }), /test\.sandbox needs an "image" or a "dockerfile"/);
  await assert.rejects(suites({ test: { cwd: "gone" } }), /test\.cwd is not a folder/);
  await assert.rejects(suites({}, { timeout: 0 }), /must be a positive number of seconds/);
  await assert.rejects(suites({}, { workers: 0 }), /The number of workers must be/);
});

Deno.test("structures with the same settings share a suite, and a command runs one test at a time by default", async () => {
  const structure = [{ paths: PATHS }, { paths: PATHS }, {
    paths: { source: "lib", test: "lib" },
    test: { workers: "cpus", timeout: 5 },
  }];
  const setup = { config: { structure }, files: { "lib/A.php": CODE, "lib/ATest.php": "" } };
  const summary = (found) => found.map(({ owners, workers, timeoutSeconds }) => [owners.size, workers, timeoutSeconds]);
  assert.deepEqual(summary(await suites(setup)), [[2, 1, 300], [1, navigator.hardwareConcurrency, 5]]);
  assert.deepEqual(summary(await suites(setup, { workers: 3, timeout: 7 })), [[2, 3, 7], [1, 3, 7]]);
});

Deno.test("a fingerprint follows the command and the links, but neither the checkout nor the workers", async () => {
  const fingerprint = async (test, links = []) => {
    using p = shop({ test: { ...test, coverage: "ROOT/a.info" } });
    p.write({ "parity.yaml": p.read("parity.yaml").replace("ROOT", p.root) });
    const config = loadConfig({ config: p.config });
    const all = await suitesOf(config, {});
    assert.equal(all.flatMap(({ sources, owners }) => [...sources, ...owners.keys()]).length, 4);
    return (await fingerprintsOf({ config, links }, all))[0];
  };
  const others = [
    await fingerprint({ workers: 3 }),
    await fingerprint({ command: "true" }),
    await fingerprint({}, ["a"]),
  ];
  const first = await fingerprint({});
  assert.deepEqual(others.map((other) => other === first), [true, false, false]);
  await assert.rejects(suites({}, { retries: -1 }), /number of retries/);
});
