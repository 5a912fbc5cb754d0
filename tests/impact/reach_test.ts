import assert from "node:assert/strict";
import { Reacher } from "../../src/impact/reach.ts";
import { till } from "../till.ts";

Deno.test("a reach follows cycles, and keeps apart what only types and reads lead to", async () => {
  const files = {
    "a.ts": 'import "./b.ts"; import type { T } from "./t.ts";',
    "b.ts": 'import "./a.ts"; import data from "./data.json"; import type { A } from "./a.ts";',
    "t.ts": 'import "./u.ts";',
    "u.ts": "await import(name);",
    "data.json": "1",
  };
  using p = till({ files });
  using project = p.open();
  const reacher = new Reacher(project, "");
  const { values, types, reads, isOpen } = await reacher.from(["a.ts"]);
  assert.deepEqual([[...values], [...types], [...reads], isOpen], [
    ["a.ts", "b.ts"],
    ["t.ts", "u.ts"],
    ["data.json"],
    false,
  ]);
  assert.deepEqual([(await reacher.from(["t.ts"])).isOpen, reacher.at("t.ts").values], [true, ["u.ts"]]);
});
