import assert from "node:assert/strict";
import { launch } from "../../src/execution/launch.ts";
import { inOwnLaunchScope } from "../../src/execution/launch_scope.ts";
import { openLab } from "../../src/vet/lab.ts";
import { confinedIn } from "../../src/vet/runs.ts";
import { store } from "./kit.ts";

const { signal } = new AbortController();
const TESTS = ["tests/cart.test.js", "tests/stock.test.js"];

Deno.test("tests run in the copy, and side by side unless they share a resource", async () => {
  const meets = (own, other) => `: >"$OUT/${own}"; until [ -f "$OUT/${other}" ]; do sleep 0.01; done; : >written`;
  using p = store({ [TESTS[0]]: meets("a", "b"), [TESTS[1]]: meets("b", "a") }, { workers: 2 });
  using apart = store({}, { workers: 2, resources: { db: ["tests/*"] } });
  for (const [{ config }, overlaps] of [[p, true], [apart, false]]) {
    await using lab = await openLab({ config }, signal);
    const runner = await lab.plainRunner(lab.suites[0]);
    assert.deepEqual(runner.tests, TESTS);
    const { result, covered, hasOverlapped } = (await runner.run(TESTS)).get(TESTS[0]);
    assert.deepEqual([result.outcome, [...covered.keys()], hasOverlapped], ["pass", ["src/cart.js"], overlaps]);
  }
  assert.ok(!p.list().includes("written"));
});

Deno.test("other work gets the copy's folder and variables", async () => {
  using p = store();
  await using lab = await openLab({ config: p.config }, signal);
  const command = ["sh", "-c", 'pwd; echo "$PARITY_VET_COPY"'];
  await using done = await confinedIn(
    lab.plainCopy(),
    lab.suites[0],
    signal,
    ({ cwd }) => launch({ command, cwd, signal }),
  );
  assert.equal(done.answer.stdout, `${lab.plainCopy().root}\n`.repeat(2));
});

Deno.test("the variables of the caller's scope do not reach a copy, and only Go's cache is shared", async () => {
  using p = store();
  await using lab = await openLab({ config: p.config }, signal);
  const [suite] = lab.suites;
  const command = ["sh", "-c", 'printf %s "$OF_OTHER_WORK"'];
  const work = ({ cwd }) => launch({ command, cwd, signal });
  const scope = { env: { OF_OTHER_WORK: "leaked" } };
  await using done = await inOwnLaunchScope(scope, () => confinedIn(lab.plainCopy(), suite, signal, work));
  assert.equal(done.answer.stdout, "");

  for (const [runner, count] of [["go", 1], ["jest", 2]]) {
    const caches = new Set();
    const other = { ...suite, settings: { ...suite.settings, runner } };
    for (const copy of [lab.plainCopy(), lab.newCopy()]) {
      await using _ = await confinedIn(copy, other, signal, ({ cache }) => caches.add(cache));
    }
    assert.equal(caches.size, count);
  }
});
