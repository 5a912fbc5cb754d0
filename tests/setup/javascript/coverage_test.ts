import assert from "node:assert/strict";
import { scripted } from "../trial.ts";

Deno.test("each tool's exclusions are read, and a script's come before a file's", async () => {
  const cases = [
    ["c8 --exclude=src/b.js node --test", { ".c8rc": { exclude: ["src/a.js"] } }],
    ["node --test --test-coverage-exclude src/b.js", {}],
    ["nyc mocha", { ".nycrc": { exclude: "./src/b.js" } }],
    ["jest", { "jest.config.json": { collectCoverageFrom: ["src/**", "!<rootDir>/src/b.js"] } }],
    ["vitest", { "vitest.config.js": "export default { test: { coverage: { exclude: [more, 'src/b.js'] } } }" }],
  ];
  for (const [script, files] of cases) {
    const { owners } = await scripted(script, { "src/b.js": "", ...files });
    assert.deepEqual(Object.keys(owners), ["src/a.js"], script);
  }
});

Deno.test("Jest's globs are left where it has another root", async () => {
  const config = { rootDir: "src", collectCoverageFrom: ["!src/b.js"] };
  const { structure } = await scripted("jest", { "src/b.js": "", "jest.config.json": config });
  assert.deepEqual(structure.exclude, []);
});
