import assert from "node:assert/strict";
import { afterEach, beforeEach, group, test } from "../mod.ts";
import { type Job, Manifest } from "../src/execution/manifest.ts";

group("The manifest", { tags: ["queue"] }, () => {
  let manifest: Manifest<Job>;
  const claim = (worker: number): string | undefined => manifest.claim(worker)?.name;

  beforeEach(async () => {
    manifest = await Manifest.open();
    manifest.exclude([["writes", "reads"]]);
    manifest.add([{ name: "writer", holdings: ["writes"] }, { name: "reader", holdings: ["reads"] }, {
      name: "other",
    }]);
  });
  afterEach(() => manifest[Symbol.dispose]());

  test("steps over a job that conflicts with a running one", () => {
    assert.deepEqual([1, 2, 3].map(claim), ["writer", "other", undefined]);
  });

  group("after a claim", () => {
    beforeEach(() => claim(1));

    test("frees what a finished job held", () => {
      manifest.finish(1, "pass");
      assert.equal(claim(2), "reader");
    });

    test("gives a reclaimed job to the next worker", () => {
      manifest.reclaim(1);
      assert.equal(claim(2), "writer");
    });
  });
});
