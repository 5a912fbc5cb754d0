import { joinPath } from "../../system/paths.ts";
import type { Ecosystem, Package } from "../ecosystem.ts";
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
    ...["**/*.d.{ts,mts,cts}", "**/*.test-d.*", "**/*.tst.*", "**/*.stories.*", "**/*.bench.*", "**/*.min.js"],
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
  setUp: async (found, samples) => ({ ...await setUpFramework(found, samples), entries: await entriesOf(found) }),
};

/** The files at the top of a package that its manifest offers. An extension may be left out, as in `require`. */
async function entriesOf({ folder }: Package): Promise<string[]> {
  const manifest = await folder.value("package.json");
  const pathsIn = (value: unknown): string[] =>
    typeof value === "string" ? [joinPath(value)] : Object.values(value ?? {}).flatMap(pathsIn);
  const named = pathsIn(["main", "exports", "bin", "browser"].map((key) => valueAt(manifest, key)));
  return ["index", ...named].filter((path) => !path.includes("/")).flatMap((path) => [path, `${path}.js`]);
}
