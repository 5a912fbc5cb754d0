import { deepEqual } from "node:assert/strict";
import { targetsIn } from "../../../src/impact/graph/script_files.ts";
import { edgesOf, empty } from "./graphs.ts";

Deno.test("A path means every file that some loader would take for it", async () => {
  const files = {
    "a.ts": "import './u'; import './v.js'; import './w.mjs'; import './p'",
    "p/package.json": { main: "lib/m" },
    ...empty("u.ts u/index.tsx v.js v.ts v.d.ts w.mts p/lib/m.js"),
  };
  deepEqual(await edgesOf("a.ts", files), { values: "p/lib/m.js u.ts u/index.tsx v.js v.ts w.mts", types: "v.d.ts" });
  deepEqual(await edgesOf("t/a.ts", { "t/a.ts": "import '..'", "index.js": "" }), { values: "index.js" });
});

Deno.test("A map gives the targets of every key and condition that fits", () => {
  const map = {
    "a": { import: "1", default: ["2", null] },
    "a/*.js": "3/*/*",
    "a/": "4/",
    "b": "npm:b@1",
    "c": "./c.ts",
  };
  const targets = ["a", "a/$&.js", "b/x", "bx", "c/x"].map((name) => targetsIn(map, name));
  deepEqual(targets, [["1", "2"], ["3/$&/$&", "4/$&.js"], ["npm:b@1/x"], [], []]);
});
