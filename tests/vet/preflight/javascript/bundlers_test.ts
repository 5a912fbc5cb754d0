import { assertMarked } from "../kit.ts";

Deno.test("a config that may remap names leaves them unchecked", async () => {
  const configs = [
    { "vite.config.ts": "export default { resolve: { alias } }" },
    { "vitest.config.ts": 'import shared from "../shared"; export default shared;' },
    { "package.json": { jest: { moduleNameMapper: {} } } },
  ];
  for (const files of configs) await assertMarked(files, 'import "lib/a"; import "./a.css";\nimport "./a"; // !');
});

Deno.test("a plain config changes nothing, apart from the mocks of its set-up files", async () => {
  await assertMarked(
    {
      "vitest.config.ts":
        'import { defineConfig } from "vitest/config"; export default { setupFiles: "./test/setup" };',
      "test/setup.ts": 'vi.mock("../src/index.js", factory);',
      "src/index.ts": "export {};",
    },
    'import { made } from "./src";\nimport "lib/a"; // !',
  );
});
