import assert from "node:assert/strict";
import { trial } from "./trial.ts";

Deno.test("each file belongs to the nearest manifest of its language", async () => {
  const { runs, owners } = await trial("go.mod a.go a_test.go sub/go.mod sub/b.go sub/b_test.go sub/package.json");
  assert.deepEqual(runs, ["go in .", "go in sub"]);
  assert.deepEqual(owners, { "a.go": "a_test.go", "sub/b.go": "sub/b_test.go" });
});

Deno.test("installed packages, environments, fixtures and examples are neither packages nor sources", async () => {
  const copies = ["env", "vendor/x", "node_modules/x", "tests/app", "fixtures/x", "examples/x", "build/lib"]
    .flatMap((folder) => ["setup.py", "b.py", "test_b.py"].map((name) => `${folder}/${name}`));
  const { runs, owners } = await trial(`setup.py a.py test_a.py env/pyvenv.cfg ${copies.join(" ")}`);
  assert.deepEqual([runs, owners], [["pytest in ."], { "a.py": "test_a.py" }]);
});
