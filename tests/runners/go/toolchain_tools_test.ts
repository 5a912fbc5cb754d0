import assert from "node:assert/strict";
import { inLaunchScope } from "../../../src/execution/launch_scope.ts";
import { describeToolchain } from "../../../src/runners/go/toolchain.ts";
import { project } from "../../project.ts";
import { contextOf } from "../results.ts";

Deno.test("the environment is Go's version and its build settings", async () => {
  using p = project();
  const plain = await describeToolchain(contextOf(p));
  const tagged = await inLaunchScope({ env: { GOFLAGS: "-tags=slow" } }, () => describeToolchain(contextOf(p)));
  assert.match(plain.go, /^go1\.\d+/);
  assert.notEqual(tagged.build, plain.build);
});
