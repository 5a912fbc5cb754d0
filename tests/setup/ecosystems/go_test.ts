import assert from "node:assert/strict";
import { trial } from "../trial.ts";

Deno.test("what the go command ignores is no source", async () => {
  const { owners } = await trial("go.mod a.go a_test.go doc/b.go _tools/c.go x/testdata/d.go e.pb.go");
  assert.deepEqual(owners, { "a.go": "a_test.go", "doc/b.go": "" });
});

Deno.test("a file of benchmarks or helpers is no test", async () => {
  const { notes } = await trial("go.mod a.go", {
    "a_test.go": "func TestA(t *testing.T) {}",
    "b_test.go": "func TestMain(m *testing.M) {}\nfunc BenchmarkB(b *testing.B) {}",
  });
  assert.equal(notes[0], "Paired 1 of 1 source in . with {dir}/{name}_test.go.");
});
