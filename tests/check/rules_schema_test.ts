import assert from "node:assert/strict";
import { rulesSchema } from "../../src/check/rules_schema.ts";
import { checkerOf } from "../config/json_schemas.ts";

Deno.test("the schema holds built-in rules to their parameters, and lets a plugin's rule through", () => {
  const accepts = checkerOf(rulesSchema());
  const good = [
    "test-exists",
    { "test-exists": null },
    { "test-exists": { executable_only: true } },
    { "minimum-coverage": { min: "80" } },
    { "enforce-coverage-link": { linkers: ["auto"], attribute: "Covers" } },
    { name: "minimum-coverage", min: 80 },
    "my-rule",
    { "my-rule": { anything: 1 } },
  ];
  const bad = [
    7,
    { "minimum-coverage": {} },
    { "minimum-coverage": { min: 101 } },
    { "matched-coverage": { minimum: 80 } },
    { "enforce-coverage-link": { linkers: ["none"] } },
  ];
  assert.deepEqual([good.filter((rule) => !accepts(rule)), bad.filter((rule) => accepts(rule))], [[], []]);
});
