import { declaresRustTest } from "../../syntax/inline_tests.ts";
import { globMatcher } from "../../system/globs.ts";
import { joinPath, pathBeneath } from "../../system/paths.ts";
import { type Ecosystem, lineageOf, type Package } from "../ecosystem.ts";
import { stringsAt, valueAt } from "../folder.ts";

const DOC_TEST = /^\s*\/\/[/!] ?```/m;
const NEEDS_LLVM = "Measuring needs LLVM's tools: rustup component add llvm-tools";
const NO_DOC_TESTS = 'Parity runs no documentation tests, so keep "cargo test --doc" in CI.';

export const rust: Ecosystem = {
  name: "Rust",
  manifests: ["Cargo.toml"],
  extensions: [".rs"],
  affixes: [{ prefix: "", suffix: "" }, { prefix: "test_", suffix: "" }, { prefix: "", suffix: "_test" }],
  testFolders: ["tests"],
  keepsTestsApart: true,
  // The other files there are modules of these.
  isCollected: (path) => /^tests\/([^/]+|[^/]+\/main\.rs)$/.test(path),
  ignored: ["target", "benches", "build.rs", "src/**/tests.rs", "src/**/tests"],
  sourceFolders: ["src", ""],
  hasInlineTests: ({ folder, files }) => files.some((path) => declaresRustTest(folder.text(path))),
  async setUp(found) {
    const workspace = await workspaceOf(found);
    const cwd = (workspace ?? found).folder.path;
    const hasExamples = found.files.some((path) => path.startsWith("src/") && DOC_TEST.test(found.folder.text(path)));
    return {
      test: { runner: "cargo", cwd, args: workspace ? ["--workspace"] : [] },
      notes: [NEEDS_LLVM, ...hasExamples ? [NO_DOC_TESTS] : []],
    };
  },
};

/** As in cargo, the nearest `[workspace]` that does not exclude the crate. */
async function workspaceOf(crate: Package): Promise<Package | undefined> {
  for (const outer of lineageOf(crate)) {
    const workspace = await outer.folder.value("Cargo.toml", "workspace");
    if (workspace === undefined) continue;
    if (outer === crate) return valueAt(workspace, "members") ? outer : undefined;
    const excluded = stringsAt(workspace, "exclude").map((path) => `${joinPath(path)}/**`);
    if (!globMatcher(excluded)(pathBeneath(outer.folder.path, crate.folder.path)!)) return outer;
  }
  return undefined;
}
