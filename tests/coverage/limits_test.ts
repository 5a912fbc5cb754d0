import assert from "node:assert/strict";
import { LIMITS } from "../../src/coverage/limits.ts";
import { REPOSITORY } from "../project.ts";

Deno.test("the manual states every limit", () => {
  const section = Deno.readTextFileSync(`${REPOSITORY}/docs/formats.md`).split("## Limits")[1].split("\n## ")[0];
  const stated = [...section.matchAll(/\| ([\d,]+)/g)].map(([, figure]) => Number(figure.replaceAll(",", "")));
  assert.deepEqual(stated, Object.values(LIMITS));
});
