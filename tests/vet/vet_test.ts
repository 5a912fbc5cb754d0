import assert from "node:assert/strict";
import { runTests } from "../../src/record/run_tests.ts";
import { TimeLimitError } from "../../src/vet/vet.ts";
import { spawnParity } from "../cli.ts";
import { eventually } from "../processes.ts";
import { project } from "../project.ts";
import { CART, outcomes, store, verdicts } from "./kit.ts";

Deno.test("a test that kills is accepted, one that checks nothing is rejected, and the report set is left alone", async () => {
  using p = store();
  await runTests({ config: p.config, check: false });
  const state = () =>
    p.list(".parity").filter((name) => name !== "vet").map((
      name,
    ) => [name, Deno.statSync(p.path(`.parity/${name}`)).mtime]);
  const before = state();
  const run = await p.vet();
  assert.deepEqual(verdicts(run), { "tests/cart.test.js": "accept", "tests/stock.test.js": "reject" });
  assert.equal(run.passed, false);
  assert.deepEqual(outcomes(run.tests[0]), { "return a - b;": "killed", "return undefined;": "killed" });
  assert.deepEqual(run.tests[0].covered, { "src/cart.js": [1, 2, 4] });
  assert.deepEqual(run.events.filter(({ type }) => type === "result").map(({ result }) => result), run.tests);
  assert.deepEqual(state(), before);
});

Deno.test("the least score fails a run whose tests are accepted", async () => {
  using p = store({ "tests/cart.test.js": "! grep -q 'a - b' src/cart.js" });
  const paths = ["tests/cart.test.js"];
  assert.equal((await p.vet({ paths, minScore: 50 })).passed, true);
  assert.equal((await p.vet({ paths, minScore: 50.5 })).passed, false);
});

Deno.test("the time limit and an interrupt reject in ways of their own", async () => {
  using p = store({ "tests/cart.test.js": "sleep 600" });
  await assert.rejects(p.vet({ timeLimit: 0.2 }), TimeLimitError);
  await assert.rejects(p.vet({ signal: AbortSignal.abort("stop") }), (reason) => reason === "stop");
});

Deno.test("bad numbers are refused", async () => {
  using p = store();
  for (const options of [{ mutants: 0 }, { seed: 0.5 }, { minScore: 101 }, { timeLimit: 0 }]) {
    await assert.rejects(p.vet(options), /must be/);
  }
});

Deno.test("SIGKILL during a mutant leaves the source as it was, and the next run clears the copy", async () => {
  using tmp = project();
  using p = store({ "tests/cart.test.js": `grep -q 'a + b' src/cart.js || { : >"$OUT/mutated"; sleep 600; }` });
  const env = { TMPDIR: tmp.root };
  const { child, ended } = spawnParity(p.root, ["vet", "tests/cart.test.js"], env);
  await eventually(() => p.out.list().includes("mutated"), "a mutant runs");
  child.kill("SIGKILL");
  await ended;
  assert.equal(p.read("src/cart.js"), CART);
  assert.equal(tmp.list().length, 2);
  await spawnParity(p.root, ["vet", "tests/stock.test.js", "--mutants=1"], env).ended;
  assert.deepEqual(tmp.list(), []);
});
