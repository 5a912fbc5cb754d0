import assert from "node:assert/strict";
import { probe } from "./kit.ts";

Deno.test("imports, requires and patterns lead back to the module", async () => {
  const { fullNames } = await probe(
    "a.ts",
    `import a, { b as c } from "m"; import * as d from "n";
    const { e: { f }, g = 1, ...h } = require("o"), [i] = d, j = await import("p");
    probe(a.x, c, d["y"], d[c], f, g, h, i, j?.z, new c())`,
  );
  assert.deepEqual(fullNames, ["m.x", "m.b", "n.y", "?", "o.e.f", "?", "?", "?", "p.z", "m.b()"]);
});

Deno.test("a name belongs to the nearest scope that declares it", async () => {
  const { fullNames } = await probe(
    "a.ts",
    `function f(a: number) { { var b = x; let c = y; } probe(a, b, c, f) }
    try {} catch (d) { probe(d) }
    class K { constructor(private e) { probe(e) } }
    let g = z; g += 1;
    (function h() {}); probe(a, b, d, e, g, h)`,
  );
  assert.deepEqual(fullNames, ["?", "x", "c", "?", "?", "?", "a", "b", "d", "e", "?", "h"]);
});
