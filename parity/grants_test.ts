import assert from "node:assert/strict";
import { group, test } from "../mod.ts";
import { excessOf } from "../src/suite/grants.ts";

group("A case's own permissions", { tags: ["permissions"] }, () => {
  const granted = { read: ["data"], net: ["localhost"] };

  for (const wanted of [{}, { read: ["data/a.json"] }, { net: ["localhost:80"] }, { write: false }]) {
    test(`may be ${JSON.stringify(wanted)}`, () => assert.deepEqual(excessOf(wanted, granted, "/project"), []));
  }
  for (const wanted of [{ read: true }, { read: ["data/../secrets"] }, { write: ["data"] }]) {
    test(`may not be ${JSON.stringify(wanted)}`, () => assert.equal(excessOf(wanted, granted, "/project").length, 1));
  }

  test("bind the process that runs it", { permissions: { read: ["parity"] } }, () => {
    assert.ok(Deno.statSync("parity").isDirectory);
    assert.throws(() => Deno.statSync("deno.json"), Deno.errors.NotCapable);
  });
});
