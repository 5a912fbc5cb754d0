import assert from "node:assert/strict";
import { stress } from "../../scripts/bench/run_stress.ts";
import { TestReporter } from "../../src/execution/reporters/plumbing.ts";
import { runSession } from "../../src/suite/session.ts";
import { ASSERT, statuses, suite } from "./suites.ts";

const session = (p, files, more = {}) =>
  runSession(p.place, { targets: new Map(files.map((file) => [file])), workers: 2, seed: 1, ...more });

Deno.test("a failure, a hang, a crash or a late error costs one result, and the rest still run", async () => {
  using p = suite({
    "a.ts": `${ASSERT}
      test("passes", () => {});
      test("fails", () => { console.log("own output"); assert.equal(1, 2); });
      test("skips", { tags: ["skip"] }, () => Deno.exit(1));
      test("spins", { timeout: 0.01 }, () => { for (;;) console.log("noise"); });
      test("exits", () => Deno.exit(0));
      test("never settles", () => new Promise(() => {}));
      // These two come last, in a process that nothing kills, and the second lets the other's promise reject.
      const gate = Promise.withResolvers();
      let turns = 0;
      for (const name of "xy") test(name, { permissions: {} }, () => {
        if (turns++ > 0) gate.resolve();
        else gate.promise.then(() => { throw new Error("late"); });
      });`,
    "b.ts": 'import "./missing.ts";',
  });
  const reporter = new TestReporter();
  const { passed, summary, results } = await session(p, ["a.ts", "b.ts"], { reporter, workers: 1, seed: undefined });
  assert.deepEqual(statuses(results), {
    ...{ passes: "pass", fails: "fail", skips: "skip", spins: "error", exits: "error", "never settles": "error" },
    ...{ x: "pass", y: "pass", 'uncaught error after "x" had ended': "error" },
    "b.ts failed to load": "error",
  });
  assert.deepEqual([passed, summary.total, reporter.testCompletes.length], [false, 10, 10]);
  assert.equal(results[1].output, "own output\n");
});

Deno.test("cases that conflict never overlap, others do, and hooks for the run reach every worker", async () => {
  using p = suite({
    "setup.ts": `beforeWorker(({ workerId }) => { globalThis.id = workerId; });
      registerResource("db", { conflictsWith: (mine, theirs) => mine.some((table) => theirs.includes(table)) });`,
    "a.ts": `${ASSERT}
      const pause = () => new Promise((resolve) => setTimeout(resolve, 5));
      for (const other of "abcd") test("alone " + other, { resources: { db: ["users", other] } }, async () => {
        assert.equal(String(id), Deno.env.get("PARITY_WORKER_ID"));
        Deno.mkdirSync("held"); await pause(); Deno.removeSync("held");
      });
      for (const [mine, theirs] of ["xy", "yx"]) test("meets " + mine, { resources: { db: [mine] } }, async () => {
        Deno.writeTextFileSync(mine, "");
        while (!await Deno.stat(theirs).catch(() => false)) await pause();
      });`,
  }, { permissions: { read: true, write: true } });
  const { summary, results } = await session(p, ["a.ts", "setup.ts"], { workers: 3 });
  assert.equal(summary.passed, 6, JSON.stringify(results.map(({ error }) => error)));
});

Deno.test("an empty selection, or a reporter that throws, ends the run with an error", async () => {
  using p = suite({ "a.ts": 'test("a", () => {});' });
  await assert.rejects(session(p, ["a.ts"], { tags: ["none"] }), /No case in a.ts matches the selection/);
  await assert.rejects(session(p, ["a.ts"], { reporter: { onTestComplete: () => assert.fail("mine") } }), /mine/);
});

Deno.test("with workers killed at random, every job is recorded exactly once", async () => {
  assert.ok((await stress({ jobs: 400, workers: 3, killEvery: 80, seed: 7 })).kills > 0);
});
