import assert from "node:assert/strict";
import { assertMarked, problemsOf } from "../kit.ts";

Deno.test("a missing package names the command that installs it", async () => {
  const files = {
    "pnpm-lock.yaml": "",
    "package.json": { dependencies: { declared: "1" } },
    "node_modules/kit/package.json": { exports: { ".": "./a.js", "./parts": "./a.js" } },
  };
  const text = 'import "declared"; import "kit/part"; import "kit/parts"; import "@scope/name/deep";';
  assert.deepEqual(await problemsOf(files, text), [
    '1 Cannot find the package "declared". If it exists, install it with: pnpm add -D declared',
    '1 The package "kit" does not export "kit/part". Did you mean "kit/parts"?',
    '1 Cannot find the package "@scope/name". If it exists, install it with: pnpm add -D @scope/name',
  ]);
});

Deno.test("paths of tsconfig.json, imports of package.json and the project's own name are followed", async () => {
  await assertMarked(
    {
      "tsconfig.json": '{ "compilerOptions": { "baseUrl": ".", "paths": { "@/*": ["src/*"] }, }, }',
      "package.json": { name: "self", exports: "./src/a.ts", imports: { "#a": "./src/a.ts" } },
      "src/a.ts": "export const a = 1;",
      "src/button.ios.js": "",
      "__mocks__/stood-in.js": "",
    },
    `import "fs"; import "node:test"; import "./x.svg?raw"; import "./src/button"; import "stood-in";
    import { m1 } from "@/a"; // !
    import { m2 } from "#a"; // !
    import { m3 } from "self"; // !
    import { m4 } from "src/a"; // !
    import "@/b"; // !
    import "~/c"; // !`,
  );
});

Deno.test("Deno needs no node_modules: its import map, workspace and package.json are enough", async () => {
  const files = {
    "deno.json": { imports: { "@std/assert": "jsr:@std/assert@1", "app/": "./src/" }, workspace: ["member"] },
    "package.json": { dependencies: { declared: "1" } },
    "member/deno.json": { name: "@own/member", exports: "./mod.ts" },
    "member/mod.ts": "export {};",
    "src/a.ts": "export {};",
  };
  const text = `import "@std/assert/equals"; import "declared"; import "npm:x"; import { m1 } from "app/a.ts";
    import { m2 } from "@own/member"; import "absent";`;
  assert.deepEqual(await problemsOf(files, text, { runner: "deno" }), [
    '1 "m1" does not exist in src/a.ts',
    '2 "m2" does not exist in member/mod.ts',
    '2 Cannot find the package "absent". If it exists, install it with: deno add npm:absent',
  ]);
});

Deno.test("under a loader or a command of the user's own, only relative imports are certain", async () => {
  for (const settings of [{ args: ["--import=./loader.js"] }, { command: "make test" }]) {
    await assertMarked({}, 'import "absent";\nimport "./absent"; // !', settings);
  }
});
