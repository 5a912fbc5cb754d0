import { deepEqual } from "node:assert/strict";
import { Edges } from "../../../src/impact/graph/edges.ts";

Deno.test("Edges are sorted, and leave out the file itself, installed files and types that are also values", () => {
  const edges = new Edges();
  edges.add("values", ["c", "b", "a", "x/node_modules/d", "vendor/e", "lib/site-packages/f"]);
  edges.add("types", ["b", "g"]);
  edges.add("reads", ["a"]);
  deepEqual(edges.of("a"), { values: ["b", "c"], types: ["g"], reads: ["a"], isOpen: false });
});
