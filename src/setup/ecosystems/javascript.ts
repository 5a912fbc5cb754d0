import type { Ecosystem } from "../ecosystem.ts";
import { valueAt } from "../folder.ts";
import { setUpFramework } from "../javascript/detection.ts";

export const javascript: Ecosystem = {
  name: "JavaScript",
  manifests: ["package.json", "deno.json", "deno.jsonc"],
  extensions: [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs", ".vue", ".svelte"],
  affixes: [
    ...[".test", ".spec", "_test", "-test", "_spec", "-spec"].map((suffix) => ({ prefix: "", suffix })),
    { prefix: "", suffix: "" },
  ],
  testFolders: ["**/test", "**/tests", "**/__tests__", "spec"],
  otherTests: ["**/test.*"],
  ignored: [
    ...["**/*.d.{ts,mts,cts}", "**/*.test-d.*", "**/*.stories.*", "**/*.bench.*", "**/*.min.js"],
    ...["**/__mocks__", "**/test-utils", "**/test-helpers", "**/setupTests.*", "**/benchmarks"],
    ...["*.{config,conf,setup,workspace}.*", "{gulpfile,Gruntfile}.*"],
    ...["dist", "build", "out", "coverage", "public", "scripts", "bench", "benchmark", "e2e", "cypress", "docs"],
  ],
  sourceFolders: ["src", "lib", "source", "*", ""],
  installFolder: "node_modules",
  // A package.json may do no more than set the module type of its folder, or point at a file.
  async isNestedPackage(folder) {
    const manifest = await folder.value("package.json");
    return !folder.has("package.json") || ["name", "scripts", "devDependencies"].some((key) => valueAt(manifest, key));
  },
  setUp: setUpFramework,
};
