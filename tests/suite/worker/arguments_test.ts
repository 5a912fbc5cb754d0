import assert from "node:assert/strict";
import { readArguments } from "../../../src/suite/worker/arguments.ts";

const body = () => {};

Deno.test("a generator is refused, since none of its code would run", () => {
  for (const generator of [function* () {}, async function* () {}]) {
    assert.throws(() => readArguments("test", ["a", generator]), /body of test "a" must not be a generator/);
  }
});

Deno.test("options are optional, and are checked by name and by kind", () => {
  const options = {
    tags: ["a"],
    timeout: 1,
    requires: [],
    resources: { a: [{ b: null }] },
    permissions: { env: ["A"] },
  };
  assert.deepEqual(readArguments("test", ["a", options, body]), { options, body });
  assert.deepEqual(readArguments("test", ["a", body]), { options: {}, body });
  assert.throws(() => readArguments("test", ["a", {}]), /takes a string, options if any, and a function/);
  assert.throws(
    () => readArguments("group", ["a", { timeout: 1 }, body]),
    /"timeout" of group "a" is unknown: use tags$/,
  );
  for (const bad of [{ tags: "a" }, { timeout: 0 }, { resources: { a: new Set() } }, { permissions: { all: true } }]) {
    assert.throws(
      () => readArguments("test", ["a", bad, body]),
      new RegExp(`"${Object.keys(bad)}" of test "a" must be`),
    );
  }
});
