import assert from "node:assert/strict";
import { validateParameters } from "../../src/check/parameters.ts";
import { warnings } from "../shop.ts";

const RULE = {
  name: "r",
  parameters: {
    min: { type: "number", required: true, min: 0, max: 100 },
    flag: { type: "boolean" },
    word: { type: "string" },
    list: { type: "array", oneOf: ["a", "b"] },
  },
};
const validate = (parameters, onWarning) =>
  validateParameters(RULE, { parameters, key: "rules[0]" }, "p.yaml", onWarning);

Deno.test("values may be quoted, and a misspelt parameter is pointed out", () => {
  const { all, onWarning } = warnings();
  assert.deepEqual(validate({ min: "0", flag: "true", word: null, lsit: [] }, onWarning), { min: 0, flag: true });
  assert.deepEqual(all, ['Unknown key "rules[0].lsit" in p.yaml is ignored. Did you mean "list"?']);
});

Deno.test("a bad parameter is refused by name and place", () => {
  assert.throws(() => validate({}), { message: "Rule 'r' requires parameter 'min'", hint: "See rules[0] in p.yaml." });
  const demands = [
    [{ min: "high" }, "'min' must be numeric"],
    [{ min: -1 }, "'min' must be at least 0"],
    [{ min: 101 }, "'min' must be at most 100"],
    [{ flag: "yes" }, "'flag' must be true or false"],
    [{ word: 1 }, "'word' must be a string"],
    [{ list: "a" }, "'list' must be an array"],
    [{ list: ["a", "c"] }, "'list' must be among a, b"],
  ];
  for (const [given, demand] of demands) {
    assert.throws(() => validate({ min: 1, ...given }), { message: `Rule 'r' parameter ${demand}` });
  }
});
