import assert from "node:assert/strict";
import { trial } from "../trial.ts";

Deno.test("a package.json that only sets the module type makes no package", async () => {
  const { owners } = await trial("package.json src/a.js test/a.test.js", { "test/package.json": { type: "module" } });
  assert.deepEqual(owners, { "src/a.js": "test/a.test.js" });
});
