import { deepEqual, equal } from "node:assert/strict";
import { edgesOf, empty } from "./graphs.ts";

const MODULE = {
  "go.mod": "module x.test/m // one\nrequire (\n\tx.test/far v1.0.0\n)\nreplace x.test/near v1.0.0 => ../near\n",
};
const importing = (...paths) => `package a\n${paths.map((path) => `import "${path}"\n`).join("")}`;

Deno.test("A file depends on its package, and only a test on the tests", async () => {
  const files = empty("p/a.go p/b.go p/a_test.go p/b_test.go p/_off.go p/c.s p/sub/d.go");
  deepEqual(await edgesOf("p/a.go", files), { values: "p/b.go", reads: "p/c.s" });
  equal((await edgesOf("p/a_test.go", files)).values, "p/a.go p/b.go p/b_test.go");
});

Deno.test("Packages are found by go.mod, replace and go.work", async () => {
  const files = {
    ...MODULE,
    "p/a.go": importing("fmt", "x.test/m", "x.test/m/q", "x.test/far/z", "x.test/near/r", "w"),
    ...empty("m.go q/b.go q/b_test.go"),
  };
  const ignored = {
    "go.work": "use (\n\t.\n\t../w\n)",
    "../w/go.mod": "module w",
    ...empty("../w/w.go ../near/r/c.go"),
  };
  deepEqual(await edgesOf("p/a.go", files, { ignored }), { values: "../near/r/c.go ../w/w.go m.go q/b.go" });
  for (const path of ["x.test/m/gone", "y.test/z"]) {
    deepEqual(await edgesOf("a.go", { ...MODULE, "a.go": importing(path) }), { isOpen: true });
  }
});

Deno.test("Embedded files and folders are read", async () => {
  const files = {
    "p/a.go": "package a\n//go:embed *.sql web\nvar f embed.FS",
    ...empty("p/a.sql p/b.txt p/web/x/.y p/z/c.sql"),
  };
  deepEqual(await edgesOf("p/a.go", files), { reads: "p/a.sql p/web/x/.y" });
});
