import assert from "node:assert/strict";
import { splitFlags } from "../../../src/runners/go/flags.ts";
import { listPackages } from "../../../src/runners/go/packages.ts";
import { measureUntested } from "../../../src/runners/go/untested.ts";
import { project } from "../../project.ts";
import { contextOf } from "../results.ts";

Deno.test("a package without tests is measured again after an edit, and fails once its import breaks it", async () => {
  const user = 'package user\nimport "x/base"\nfunc Two() int {\n  return base.One\n}\n';
  using p = project({
    "go.mod": "module x\ngo 1.22",
    "base/base.go": "package base\nconst One = 1",
    "user/user.go": user,
  });
  const [context, flags] = [contextOf(p), splitFlags(["-trimpath", "./user"])];
  const packages = await listPackages(context, flags);
  const lines = async () => (await measureUntested(context, packages, { flags, version: "1" })).get("user/user.go");
  const first = await lines();
  assert.deepEqual([first.executable, first.covered], [[3, 5], []]);
  assert.deepEqual(await lines(), first);
  p.write({ "user/user.go": `\n${user}` });
  assert.deepEqual((await lines()).executable, [4, 6]);
  p.write({ "base/base.go": "package base" });
  await assert.rejects(lines(), { message: /Cannot build the Go packages/, hint: /undefined: base\.One/ });
});
