import assert from "node:assert/strict";
import { record } from "../oracle.ts";
import { recorded, signTest, smallProject } from "./installs.ts";

const inGroup = (groupOrder, N) => ({ test: { name: N, globals: true, env: { N }, sequence: { groupOrder } } });

const OBSTACLES = {
  "Vitest has a custom coverage provider": {
    test: {
      globals: true,
      env: { N: "1" },
      coverage: { provider: "custom", customProviderModule: "@vitest/coverage-v8" },
    },
    lines: [1, 2, 5],
  },
  "Vitest runs a test file in several groups of projects": {
    test: { projects: [inGroup(1, "1"), inGroup(2, "-1")] },
    lines: [1, 2, 3, 5],
  },
};

for (const [reason, { test, lines }] of Object.entries(OBSTACLES)) {
  Deno.test(`each test file gets its own process when ${reason}`, async () => {
    using tree = smallProject("vitest5", {
      "vitest.config.mjs": `export default ${JSON.stringify({ test })};`,
      "test/a.test.js": signTest("+process.env.N", "+process.env.N"),
    });
    const { notices } = await record(tree);
    assert.deepEqual(notices.map((notice) => notice.split(",")[0]), [reason]);
    assert.deepEqual(recorded(tree).byTest, { "test/a.test.js": { "src/sign.js": lines } });
  });
}

Deno.test("a known version with no obstacle gives no notice", async () => {
  using tree = smallProject("jest30", { "test/a.test.js": signTest(1, 1) });
  assert.deepEqual((await record(tree)).notices, []);
});
