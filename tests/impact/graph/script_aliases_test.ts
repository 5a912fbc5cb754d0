import { deepEqual } from "node:assert/strict";
import { edgesOf, empty } from "./graphs.ts";

Deno.test("TypeScript's paths and baseUrl hold through extends, even in a circle", async () => {
  const files = {
    "app/a.ts": "import '@/b'; import 'c'; import '~/d'",
    "app/tsconfig.json": `{ "extends": ["../cfg/base"], /* why */ }`,
    "cfg/base.json": {
      extends: "../app/tsconfig.json",
      compilerOptions: { baseUrl: "../src", paths: { "@/*": ["x/*", "y/*"] } },
    },
    "app/tsconfig.test.json": { extends: "shared" },
    ...empty("src/x/b.ts src/y/b.ts src/c.ts app/lib/d.ts"),
  };
  const ignored = {
    "node_modules/shared/tsconfig.json": { compilerOptions: { paths: { "~/*": ["${configDir}/lib/*"] } } },
  };
  deepEqual(await edgesOf("app/a.ts", files, { ignored }), { values: "app/lib/d.ts src/c.ts src/x/b.ts src/y/b.ts" });
});

Deno.test("Import maps and a package's own imports are followed", async () => {
  const files = {
    "t/a.ts": "import 'lib/b.ts'; import 'c'; import '@std/path/join'; import '#d'",
    "deno.jsonc": { imports: { "lib/": "./src/", "@std/path": "jsr:@std/path@1" }, importMap: "m/map.json" },
    "m/map.json": { scopes: { "../t/": { c: "./c.ts" } } },
    "package.json": { imports: { "#d": { node: "./d.js", default: "./e.js" } } },
    ...empty("src/b.ts m/c.ts d.js e.js"),
  };
  deepEqual(await edgesOf("t/a.ts", files), { values: "d.js e.js m/c.ts src/b.ts" });
});
