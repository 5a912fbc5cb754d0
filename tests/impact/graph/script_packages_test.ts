import { deepEqual } from "node:assert/strict";
import { edgesOf, empty } from "./graphs.ts";

Deno.test("A package of the project is found by its name, under every condition", async () => {
  const files = {
    "t/a.ts": "import 'self/x'; import '@w/b'; import 'jsr:@w/c@1'",
    "package.json": {
      name: "self",
      exports: { "./*": { source: "./src/*.ts", import: "./dist/*.js", require: "./gone.cjs" } },
    },
    "b/package.json": { name: "@w/b", main: "main.js" },
    "c/deno.json": { name: "@w/c", exports: "./mod.ts" },
    ...empty("src/x.ts dist/x.js b/main.js c/mod.ts"),
  };
  deepEqual(await edgesOf("t/a.ts", files), { values: "b/main.js c/mod.ts dist/x.js src/x.ts" });
});

Deno.test("A linked package is followed out of the root", async () => {
  const options = { links: { "node_modules/pkg": "../pkg" }, ignored: empty("../pkg/x.ts") };
  deepEqual(await edgesOf("a.ts", { "a.ts": "import 'pkg/x'" }, options), { values: "../pkg/x.ts" });
  deepEqual(await edgesOf("a.ts", { "a.ts": "import 'pkg/unbuilt'" }, options), { isOpen: true });
});

Deno.test("A package that is installed or declared has no edge, and any other opens its importer", async () => {
  const files = { "a.ts": "import 'b/c'; import '@d/e'", "package.json": { devDependencies: { b: "1" } } };
  deepEqual(await edgesOf("a.ts", files, { ignored: empty("../node_modules/@d/e/index.js") }), {});
  deepEqual(await edgesOf("a.ts", files), { isOpen: true });
});
