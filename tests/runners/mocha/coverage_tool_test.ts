import assert from "node:assert/strict";
import { findCoverageTool } from "../../../src/runners/mocha/coverage_tool.ts";
import { project } from "../../project.ts";

function toolOf(installed, manifest) {
  using made = project(Object.fromEntries(installed.map((name) => [`node_modules/${name}/package.json`, {}])));
  if (manifest) made.write({ "package.json": manifest });
  return findCoverageTool(made.root).name;
}

Deno.test("the tool that is installed is taken", () => {
  assert.deepEqual([toolOf(["nyc"]), toolOf(["c8"], { scripts: { test: "nyc mocha" } })], ["nyc", "c8"]);
});

Deno.test("between two tools the scripts decide, then the dependencies", () => {
  const manifests = [
    undefined,
    { scripts: { cover: "nyc mocha" }, devDependencies: { c8: "1" } },
    { scripts: { cover: "c8 mocha" }, devDependencies: { nyc: "1" } },
    { devDependencies: { nyc: "1" } },
  ];
  assert.deepEqual(manifests.map((manifest) => toolOf(["c8", "nyc"], manifest)), ["c8", "nyc", "c8", "nyc"]);
});

Deno.test("without a tool, the hint installs c8", () => {
  assert.throws(() => toolOf([], { packageManager: "pnpm@9.0.0" }), { hint: /pnpm add -D c8$/ });
});
