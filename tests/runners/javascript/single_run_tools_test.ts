import assert from "node:assert/strict";
import { RUNNERS } from "../../../src/runners/runners.ts";
import { record } from "../oracle.ts";
import { contextOf } from "../results.ts";
import { outcomes, recorded, signTest, smallProject } from "./installs.ts";

const BOTH_SIGNS = { "test/a.test.js": signTest(-2, -1), "test/b.test.js": signTest(2, 1) };

for (const [install, config] of [["vitest5", "vitest.config.mjs"], ["jest30", "jest.config.js"]]) {
  Deno.test(`${install} starts once, gives the same bytes with any workers, and reruns a subset`, async () => {
    using tree = smallProject(install, BOTH_SIGNS);
    const count = "process.getBuiltinModule('fs').appendFileSync('starts', process.pid + ' ');";
    tree.write({ [config]: `${count}\n${tree.read(config)}` });
    const bytes = () =>
      tree.list(".parity/per-test/reports").map((name) => tree.read(`.parity/per-test/reports/${name}`));
    await record(tree, { workers: 1 });
    assert.equal(new Set(tree.read("starts").trim().split(" ")).size, 1);
    const serial = bytes();
    await record(tree, { workers: 3 });
    assert.deepEqual(bytes(), serial);
    assert.deepEqual(outcomes(await record(tree, { paths: [tree.path("test/b.test.js")] })), {
      "test/b.test.js": "pass",
    });
    assert.deepEqual(bytes(), serial);
    assert.deepEqual(recorded(tree).byTest["test/a.test.js"], { "src/sign.js": [1, 2, 3] });
  });

  Deno.test(`${install} measures for a subset only what no test loads, and mends a wrong guess`, async () => {
    const include = install.startsWith("jest") ? "--collectCoverageFrom=src/**" : "--coverage.include=src/**";
    using tree = smallProject(install, { ...BOTH_SIGNS, "src/other.js": "void 1;\n", "src/unused.js": "void 1;\n" });
    const count = "process.getBuiltinModule('fs').appendFileSync('starts', process.pid + ' ');";
    tree.write({ [config]: `${count}\n${tree.read(config)}` });
    const unloadedAfter = async (tests, loaded) => {
      tree.write({ starts: "" });
      const [kind, ignore] = [await RUNNERS[install.replace(/\d+/, "")](), () => {}];
      const context = { ...contextOf(tree, { args: [include] }), workers: 1, measured: ignore, observed: ignore };
      const runner = await kind.open(context);
      for (const { run } of tests.length ? runner.plan(tests, 1) : []) {
        await run({ ...context, started: ignore, finished: ignore });
      }
      const files = await runner.measureUnloaded(new Set(loaded));
      await runner.close();
      const starts = new Set(tree.read("starts").trim().split(" ")).size;
      return [Object.fromEntries([...files].map(([path, { executable }]) => [path, executable])), starts];
    };
    const [others, unused] = [["src/sign.js", "src/other.js"], { "src/unused.js": [1, 1] }];
    assert.deepEqual(await unloadedAfter([], others), [unused, 1]);
    assert.deepEqual(await unloadedAfter(["test/a.test.js"], ["src/sign.js"]), [
      { ...unused, "src/other.js": [1, 1] },
      2,
    ]);
    assert.deepEqual(await unloadedAfter(["test/a.test.js"], others), [unused, 1]);
  });
}
