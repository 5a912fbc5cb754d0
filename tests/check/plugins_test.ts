import assert from "node:assert/strict";
import { loadPlugins } from "../../src/check/plugins.ts";
import { project } from "../project.ts";
import { warnings } from "../shop.ts";

const rule = (name, more = "") => `{ name: "${name}", evaluate: () => ({ passed: true, value: "Y" }), ${more} }`;

Deno.test("plugins load by name, the project's before the user's", async () => {
  using p = project({
    "app/.parity/plugins/b.ts": `const typed: object = ${rule("b")}; export default typed;`,
    "app/.parity/plugins/a #1.js": `export default [${rule("a1")}, ${rule("a2")}];`,
    "app/.parity/plugins/b_test.ts": "throw new Error('not a plugin');",
    "home/.parity/plugins/a.mjs": `export default ${rule("home")};`,
  });
  const { rules } = await loadPlugins([p.path("app"), p.path("home"), p.path("home")], assert.fail);
  assert.deepEqual(rules.map(({ name }) => name), ["a1", "a2", "b", "home"]);
});

Deno.test("a plugin that cannot load is a warning with its cause", async () => {
  using p = project({
    ".parity/plugins/a.ts": "throw new Error('boom');",
    ".parity/plugins/b.ts": "export const rule = 1;",
    ".parity/plugins/c.ts": `export default ${rule("c", "parameters: { max: 'int' }")};`,
    ".parity/plugins/d.ts": `export default ${rule("d", "columns: 'D'")};`,
    ".parity/plugins/e.php": "<?php",
  });
  const { all, onWarning } = warnings();
  assert.deepEqual(await loadPlugins([p.root], onWarning), { rules: [], phpFiles: [p.path(".parity/plugins/e.php")] });
  const causes = [
    /a\.ts: boom/,
    /b\.ts: its default export/,
    /'max' needs a "type"/,
    /"columns" of 'd'/,
    /e\.php is PHP/,
  ];
  assert.deepEqual(
    all.map((warning, index) => warning.startsWith("Plugin: ") && causes[index].test(warning)),
    causes.map(() => true),
  );
});
