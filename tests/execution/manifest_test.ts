import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { Manifest } from "../../src/execution/manifest.ts";
import { project } from "../project.ts";
import { fc, holds } from "../property.ts";

Deno.test("a claim gives the first waiting job that conflicts with no running one, and prefers the worker's own", async () => {
  const holding = fc.constantFrom("x", "y", "z");
  const shape = fc.record({ holdings: fc.array(holding, { maxLength: 2 }), home: fc.constantFrom(undefined, 1, 2) });
  const turn = fc.tuple(fc.integer({ min: 1, max: 3 }), fc.boolean());
  const lists = [
    fc.array(shape),
    fc.array(fc.tuple(holding, holding), { maxLength: 3 }),
    fc.array(turn, { size: "+1" }),
  ];
  await holds(fc.asyncProperty(...lists, async (shapes, pairs, turns) => {
    const jobs = shapes.map((shape, index) => ({ ...shape, name: String(index) }));
    using manifest = await Manifest.open();
    manifest.exclude(pairs);
    manifest.add(jobs);
    const [taken, running] = [new Set(), new Map()];
    const clash = (one, other) => pairs.some(([a, b]) => one.holdings.includes(a) && other.holdings.includes(b));
    for (const [worker, isFinished] of turns) {
      if (running.has(worker)) {
        if (isFinished) manifest.finish(worker, "pass");
        else manifest.reclaim(worker), taken.delete(running.get(worker));
        running.delete(worker);
        continue;
      }
      const free = jobs.filter((job) =>
        !taken.has(job) && running.values().every((o) => !clash(job, o) && !clash(o, job))
      );
      const job = manifest.claim(worker);
      assert.equal(job, free.find(({ home }) => home === worker) ?? free[0]);
      if (job) taken.add(job), running.set(worker, job);
    }
  }));
});

Deno.test("a file holds each job's record and result, and the next run replaces it once the first has ended", async () => {
  using folder = project();
  const path = folder.path("new/manifest.db");
  const rows = () => {
    using database = new DatabaseSync(path);
    return database.prepare("SELECT name, state, worker, record, result FROM jobs").all().map(Object.values);
  };
  const first = await Manifest.open(path);
  first.add([{ name: "wide", size: 2 }, { name: "a", record: { line: 1 } }]);
  assert.equal(first.claim(3, 1).name, "a");
  first.finish(3, "fail", ["why"]);
  assert.deepEqual(rows(), [["wide", "pending", null, null, null], ["a", "fail", 3, '{"line":1}', '["why"]']]);
  using _second = await Manifest.open(path, { onWait: () => first[Symbol.dispose]() });
  assert.deepEqual(rows(), []);
});

Deno.test("a file that is not a manifest is left as it is", async () => {
  using folder = project({ "notes.txt": "mine", "folder/a": "" });
  using database = new DatabaseSync(folder.path("app.db"));
  database.exec("CREATE TABLE jobs (id)");
  for (const name of ["notes.txt", "app.db", "folder"]) {
    await assert.rejects(Manifest.open(folder.path(name)), /is not a Parity manifest/);
  }
  assert.deepEqual([folder.list(), folder.read("notes.txt")], [["app.db", "folder", "notes.txt"], "mine"]);
});
