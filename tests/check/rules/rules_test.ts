import assert from "node:assert/strict";
import { BUILT_IN_RULES } from "../../../src/check/rules/rules.ts";
import { REPOSITORY } from "../../project.ts";

Deno.test("the manual names every rule and each of its parameters", () => {
  const rows = Deno.readTextFileSync(`${REPOSITORY}/docs/rules.md`).split("\n");
  for (const { name, parameters } of BUILT_IN_RULES) {
    const row = rows.find((row) => row.startsWith(`| \`${name}\``));
    for (const parameter of Object.keys(parameters)) {
      assert.ok(row?.includes(`\`${parameter}\``), `${name}: ${parameter}`);
    }
  }
});
