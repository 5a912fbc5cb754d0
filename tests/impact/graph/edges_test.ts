import { deepEqual } from "node:assert/strict";
import { Disk } from "../../../src/impact/graph/disk.ts";
import { Edges } from "../../../src/impact/graph/edges.ts";
import { project } from "../../project.ts";

Deno.test("Edges are sorted, and leave out the file itself, installed files and types that are also values", () => {
  using files = project({ "vendor/modules.txt": "", "php/vendor/autoload.php": "", "src/vendor/h": "" });
  const edges = new Edges(new Disk(files.root));
  edges.add("values", ["c", "b", "a", "x/node_modules/d", "vendor/e", "lib/site-packages/f"]);
  edges.add("values", ["php/vendor/a/vendor/i", "src/vendor/h"]);
  edges.add("types", ["b", "g"]);
  edges.add("reads", ["a"]);
  deepEqual(edges.of("a"), { values: ["b", "c", "src/vendor/h"], types: ["g"], reads: ["a"], isOpen: false });
});
