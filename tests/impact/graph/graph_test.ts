import { deepEqual } from "node:assert/strict";
import { edgesOf, empty } from "./graphs.ts";

Deno.test("A file that is not code has no edges, and code that cannot be read is open", async () => {
  deepEqual(await edgesOf("a.md", { "a.md": "import './b.ts'", "b.ts": "" }), {});
  deepEqual(await edgesOf("gone.ts", empty("b.ts")), { isOpen: true });
});

Deno.test("A file with a syntax error keeps its edges, and is open", async () => {
  deepEqual(await edgesOf("a.ts", { "a.ts": "import './b.ts'; (", "b.ts": "" }), { values: "b.ts", isOpen: true });
});

Deno.test("A link leads to the file behind it, and a file that git ignores is found on the disk", async () => {
  deepEqual(await edgesOf("link.ts", empty("a.ts"), { links: { "link.ts": "a.ts" } }), { values: "a.ts" });
  const ignored = empty("gen/b.ts");
  deepEqual(await edgesOf("a.ts", { "a.ts": "import './gen/b'" }, { ignored }), { values: "gen/b.ts" });
});
