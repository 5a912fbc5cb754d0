import { deepEqual, ok } from "node:assert/strict";
import { edgesOf, empty } from "./graphs.ts";

Deno.test("Values, types and bytes are kept apart", async () => {
  const text = `import "fs"; import "npm:x@1"; import "./a b.ts?v=1"; import "./c%20d.ts"; import "/root.ts";
    import type { T } from "./t"; import "./e.json"; import "./f.ts?raw"; import "./g.ts" with { type: "text" };
    new URL("w.ts", import.meta.url); new URL("./100%", import.meta.url);`;
  const files = { "a.ts": text, "a b.ts": "", "c d.ts": "", ...empty("root.ts t.ts e.json f.ts g.ts w.ts") };
  deepEqual(await edgesOf("a.ts", files), {
    values: "a b.ts c d.ts root.ts w.ts",
    types: "t.ts",
    reads: "e.json f.ts g.ts w.ts",
  });
});

Deno.test("A specifier that leads nowhere opens its importer, unless it is of a type", async () => {
  for (const name of ["./gone", "@/alias", "virtual:x"]) {
    deepEqual(await edgesOf("a.ts", { "a.ts": `import "${name}"` }), { isOpen: true });
    deepEqual(await edgesOf("a.ts", { "a.ts": `import type { T } from "${name}"` }), {});
  }
});

Deno.test("A mock leads to its stand-in, and a package's stand-in needs no mock", async () => {
  const files = {
    "a.ts": "vi.mock('./s/b'); import './s/c'; import 'node:fs'",
    ...empty("s/b.ts s/c.ts s/__mocks__/b.js s/__mocks__/c.js __mocks__/fs.cjs"),
  };
  deepEqual(await edgesOf("a.ts", files), { values: "__mocks__/fs.cjs s/__mocks__/b.js s/b.ts s/c.ts" });
});

Deno.test("A glob leads to its matches", async () => {
  const files = {
    "t/a.ts":
      "import.meta.glob(['../p/*.ts', '!x', '@/**/*.js', '/*.mjs']); import.meta.glob('./*.sql', { query: '?raw' })",
    "tsconfig.json": { compilerOptions: { paths: { "@/*": ["./q/*"] } } },
    ...empty("p/b.ts p/deep/c.ts q/deep/d.js e.mjs t/f.sql"),
  };
  deepEqual(await edgesOf("t/a.ts", files), { values: "e.mjs p/b.ts q/deep/d.js", reads: "t/f.sql" });
});

Deno.test("A component leads to what it imports and to the components it names", async () => {
  const files = {
    "A.vue": "<script>import b from './lib'</script><template><cart-row /></template>",
    ...empty("lib/index.ts CartRow.vue"),
  };
  deepEqual(await edgesOf("A.vue", files), { values: "CartRow.vue lib/index.ts" });
  ok((await edgesOf("A.vue", { "A.vue": "<script>import(name)</script>" })).isOpen);
});
