import assert from "node:assert/strict";
import { testExists } from "../../../src/check/rules/test_exists.ts";
import { cartFacts } from "../../shop.ts";

Deno.test("a source needs a test, unless it has nothing to execute and that is allowed", () => {
  const value = (changes, parameters = {}) => testExists.evaluate(cartFacts(changes), parameters).value;
  assert.deepEqual(testExists.evaluate(cartFacts({ owners: [] }), {}), {
    passed: false,
    value: "N",
    error: "Test file not found",
  });
  assert.deepEqual([value({}), value({ owners: [], state: "empty" })], ["Y", "N"]);
  assert.deepEqual(
    [{ state: "empty" }, {}].map((state) => value({ owners: [], ...state }, { executable_only: true })),
    ["-", "N"],
  );
});
