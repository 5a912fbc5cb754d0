import assert from "node:assert/strict";
import { trial } from "../trial.ts";

Deno.test("what the go command ignores is no source", async () => {
  const { owners } = await trial("go.mod a.go a_test.go doc/b.go _tools/c.go x/testdata/d.go e.pb.go");
  assert.deepEqual(owners, { "a.go": "a_test.go", "doc/b.go": "" });
});
