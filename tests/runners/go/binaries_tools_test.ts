import assert from "node:assert/strict";
import { TestBinaries } from "../../../src/runners/go/binaries.ts";
import { splitFlags } from "../../../src/runners/go/flags.ts";
import { listPackages } from "../../../src/runners/go/packages.ts";
import { isFile } from "../../../src/system/files.ts";
import { fixture } from "../../project.ts";
import { contextOf } from "../results.ts";

Deno.test("namesakes get a binary each, and a package that does not compile fails alone", async () => {
  using p = fixture("runners/go", { "cart.go": "package shop\nvar _ = missing" });
  const context = contextOf(p);
  const packages = await listPackages(context, splitFlags([".", "./a/...", "./b/..."]));
  const binaries = new TestBinaries(context, ["-trimpath"], packages);
  await binaries.build(packages);
  const [broken, ...namesakes] = packages;
  assert.match(binaries.failureOf(broken).stderr, /undefined: missing/);
  assert.deepEqual(namesakes.map((found) => binaries.failureOf(found)), [undefined, undefined]);
  assert.equal(new Set(namesakes.map((found) => binaries.pathOf(found)).filter(isFile)).size, 2);
});
