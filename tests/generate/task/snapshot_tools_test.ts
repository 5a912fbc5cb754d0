import assert from "node:assert/strict";
import { scopeOf } from "../../../src/generate/task/scope.ts";
import { readSnapshot, takeSnapshot } from "../../../src/generate/task/snapshot.ts";
import { startBranch } from "../../git.ts";
import { cart, gitSays } from "../kit.ts";

Deno.test("the snapshot is read-only (0o444), and source.json records the spec, branch, base, commit and time", () => {
  using p = cart({}, { files: { "tax.md": "Doubles." } });
  const workspace = { context: p.path("context") };
  assert.throws(() => readSnapshot(workspace), /There is no snapshot/);
  startBranch(p.root);
  p.write({ "src/cart.js": "changed\n", "notes.txt": "unrelated" });
  takeSnapshot(p.open(), scopeOf(p.open(), { spec: "tax.md", since: "main" }), workspace);
  const modes = p.list("context").map((name) => [name, Deno.statSync(p.path(`context/${name}`)).mode & 0o777]);
  assert.deepEqual(modes, [["diff.patch", 0o444], ["source.json", 0o444], ["spec.md", 0o444]]);
  const { snapshotted_at: time, ...source } = p.json("context/source.json");
  const sha = gitSays(p.root, "rev-parse", "HEAD");
  assert.equal(new Date(time).toISOString(), time);
  assert.deepEqual(source, {
    ...{ spec_dir: p.path("tax.md"), branch: "work", base_ref: "main", merge_base: sha, sha_at_handover: sha },
    sources: ["src/cart.js"],
  });
  const { spec, diff } = readSnapshot(workspace);
  assert.deepEqual([spec, /^\+changed$/m.test(diff), diff.includes("unrelated")], ["Doubles.\n", true, false]);
});
