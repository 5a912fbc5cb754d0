import assert from "node:assert/strict";
import { trial } from "./trial.ts";

Deno.test("helpers, declarations, configs and tests of another form are no sources", async () => {
  const { owners } = await trial(`package.json a.ts a.test.ts b.ts b.test.ts c.spec.ts test.ts types.d.ts
    vite.config.ts dist/a.ts x/__mocks__/a.ts test/helper.ts`);
  assert.deepEqual(owners, { "a.ts": "a.test.ts", "b.ts": "b.test.ts" });
});

Deno.test("a folder named like build output is a source further down", async () => {
  const { owners } = await trial("package.json src/a.js src/build/b.js src/build/b.test.js");
  assert.deepEqual(owners, { "src/a.js": "", "src/build/b.js": "src/build/b.test.js" });
});
