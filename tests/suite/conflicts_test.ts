import assert from "node:assert/strict";
import { findConflicts } from "../../src/suite/conflicts.ts";
import { loaded, suite } from "./suites.ts";

Deno.test("a conflict function decides in either direction; without one, a shared item does", async () => {
  using p = suite({
    "a.ts": `registerResource("lock", { conflictsWith: (mine) => mine === "write" });
      registerResource("bad", { conflictsWith() { throw new Error("oops"); } });`,
  });
  await using found = await loaded(p, ["a.ts"]);
  const warnings = [];
  const clashes = async (...all) => {
    const tests = all.map((resources) => ({ resources }));
    const { pairs, holdingsOf } = await findConflicts(
      found.pool,
      tests,
      found.resolvers,
      (line) => warnings.push(line),
    );
    const [mine, theirs] = tests.map(holdingsOf);
    return pairs.some((pair) => [pair, pair.toReversed()].some(([a, b]) => mine.includes(a) && theirs.includes(b)));
  };
  assert.equal(await clashes({ lock: "read" }, { lock: "read" }, { lock: "write" }), false);
  assert.equal(await clashes({ lock: "read" }, { lock: "write" }), true);
  assert.equal(await clashes({ lock: "write" }, { lock: "write" }), true);
  assert.equal(await clashes({ tables: ["a", "b"] }, { tables: "b" }), true);
  assert.equal(await clashes({ tables: ["a"] }, { tables: ["b"], ports: ["a"] }), false);
  assert.equal(await clashes(...Array.from({ length: 501 }, (_, lock) => ({ lock }))), true);
  assert.deepEqual(warnings, ['Resource "lock" has over 500 values, so its cases run in turn.']);
  await assert.rejects(clashes({ bad: 1 }), /conflictsWith of resource "bad" in a.ts failed: oops/);
});
