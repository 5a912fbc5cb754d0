import assert from "node:assert/strict";
import { Snapshot, UNSTABLE } from "../../src/impact/snapshot.ts";
import { project } from "../project.ts";
import { variables } from "../variables.ts";

const later = () => new Promise((resolve) => setTimeout(resolve, 30));

Deno.test("what changes during a run matches nothing, but data that is written again as it was stays", async () => {
  const files = { "edited.txt": "1", "same.txt": "1", "same.js": "1", "calm.js": "1", "left/gone.txt": "1" };
  using p = project({ ...files, "late.txt": "1", "ignored.txt": "1", "grown/a": "", "calm/a": "", ".parity/x": "" });
  const snapshot = new Snapshot(p.root, "key", Object.keys(files), ["absent", "missing/"]);
  await later();
  p.write({
    "edited.txt": "2",
    "same.txt": "1",
    "same.js": "1",
    "late.txt": "2",
    "grown/b": "",
    "calm/__pycache__/a": "",
  });
  Deno.removeSync(p.path("left/gone.txt"));
  for (const name of ["late.txt", "ignored.txt", "grown/", "calm/", "left/"]) snapshot.watch(name);
  assert.deepEqual([snapshot.isSteadyFile("late.txt"), snapshot.isSteadyFile("ignored.txt")], [false, true]);
  snapshot.settle();
  const unstable = [...snapshot.states].filter(([name, digest]) => !snapshot.matches(name, digest));
  const expected = ["edited.txt", "same.js", "left/gone.txt", "late.txt", "grown/", "left/"];
  assert.deepEqual(unstable, expected.map((name) => [name, UNSTABLE]));
});

Deno.test("a variable is a keyed hash, which another key's holder can match and another checkout shares", () => {
  using here = project();
  using there = project();
  const name = "env://PARITY_SNAPSHOT_TEST";
  const under = (value, { root }, key) => {
    using _ = variables({ PARITY_SNAPSHOT_TEST: value });
    const snapshot = new Snapshot(root, key, [], [name]);
    return { digest: snapshot.watch(name), isSame: first !== undefined && snapshot.matches(name, first) };
  };
  let first = undefined;
  first = under(`${here.root}/secret`, here, "one").digest;
  const elsewhere = under(`${there.root}/secret`, there, "two");
  assert.deepEqual([first.includes("secret"), elsewhere.digest === first, elsewhere.isSame], [false, false, true]);
  assert.deepEqual(["other", "", undefined].map((value) => under(value, here, "one").isSame), [false, false, false]);
  assert.notEqual(under("", here, "one").digest, under(undefined, here, "one").digest);
});

Deno.test("an absent path is watched without its name, and shows when any part of it arrives", () => {
  using p = project({ "data/file": "", "data/Cased": "" });
  const snapshot = new Snapshot(p.root, "key", [], []);
  const names = ["data/hunter2/x", "data/file/beneath", "data/cased", "data/"].map((name) => snapshot.inputFor(name));
  assert.deepEqual([names[0].includes("hunter2"), ...names.slice(1)], [false, "data/file", "data/", "data/"]);
  p.write({ "data/hunter2/other": "" });
  assert.deepEqual([snapshot.watch(names[0]), new Snapshot(p.root, "key", [], names).watch(names[0])], [
    "",
    "data/hunter2",
  ]);
});
