import { declaresRustTest } from "../../syntax/inline_tests.ts";
import { globMatcher } from "../../system/globs.ts";
import { joinPath, pathBeneath } from "../../system/paths.ts";
import { type Ecosystem, lineageOf, type Package } from "../ecosystem.ts";
import { valueAt } from "../folder.ts";

export const rust: Ecosystem = {
  name: "Rust",
  manifests: ["Cargo.toml"],
  extensions: [".rs"],
  affixes: [{ prefix: "", suffix: "" }, { prefix: "test_", suffix: "" }, { prefix: "", suffix: "_test" }],
  testFolders: ["tests"],
  keepsTestsApart: true,
  ignored: ["target", "benches", "build.rs", "**/tests.rs", "src/**/tests"],
  sourceFolders: ["src", ""],
  hasInlineTests: ({ folder, files }) => files.some((path) => declaresRustTest(folder.text(path))),
  async setUp(found) {
    const workspace = await workspaceOf(found);
    const cwd = (workspace ?? found).folder.path;
    return { test: { runner: "cargo", cwd, args: workspace ? ["--workspace"] : [] } };
  },
};

/** As in cargo, the nearest `[workspace]` that does not exclude the crate. */
async function workspaceOf(crate: Package): Promise<Package | undefined> {
  for (const outer of lineageOf(crate)) {
    const workspace = await outer.folder.value("Cargo.toml", "workspace");
    if (workspace === undefined) continue;
    if (outer === crate) return valueAt(workspace, "members") ? outer : undefined;
    const excluded = [valueAt(workspace, "exclude") ?? []].flat().map((path) => `${joinPath(String(path))}/**`);
    if (!globMatcher(excluded)(pathBeneath(outer.folder.path, crate.folder.path)!)) return outer;
  }
  return undefined;
}
