import assert from "node:assert/strict";
import { splitFlags } from "../../../src/runners/go/flags.ts";
import { listPackages } from "../../../src/runners/go/packages.ts";
import { fixture, project } from "../../project.ts";
import { contextOf } from "../results.ts";

const list = (p, sources, ...args) => listPackages(contextOf(p, { sources }), splitFlags(args));

Deno.test("a file's functions are listed if its build tags hold and it has any", async () => {
  using p = fixture("runners/go");
  const [{ tests }] = await list(p, [], ".", "-tags=slow", "-vet=off");
  assert.deepEqual(Object.fromEntries(tests), {
    "cart_test.go": ["ExampleTotal", "FuzzTotal"],
    "odd [name]_test.go": ["TestRateLater"],
    "rates_test.go": ["TestRate"],
    "slow_test.go": ["TestDebt"],
  });
  await assert.rejects(list(p, [], "./missing"), /Cannot list the Go packages/);
});

Deno.test("modules that hold sources are found beneath a workspace, but not in testdata", async () => {
  const module = (folder) => ({ [`${folder}/go.mod`]: `module x/${folder}\ngo 1.22`, [`${folder}/a.go`]: "package a" });
  using p = project({
    "go.work": "go 1.22\nuse ./a\nuse ./b",
    ...module("a"),
    ...module("b"),
    ...module("a/testdata"),
  });
  const found = await list(p, ["a/a.go", "a/testdata/a.go", "b/a.go"]);
  assert.deepEqual(found.map(({ importPath }) => importPath), ["x/a", "x/b"]);
});
