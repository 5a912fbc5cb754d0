import type { Ecosystem } from "../ecosystem.ts";

export const go: Ecosystem = {
  name: "Go",
  manifests: ["go.mod"],
  extensions: [".go"],
  affixes: [{ prefix: "", suffix: "_test" }],
  testFolders: ["test", "tests", "**/testutil", "**/testutils"],
  // The go command itself ignores a name that begins with an underscore.
  ignored: ["**/_*", "**/*.pb.go"],
  sourceFolders: [""],
  namingOf: ({ folder }) => ({ isCollected: (path) => !holdsNoTest(folder.text(path)) }),
  setUp: ({ folder }) => ({ test: { runner: "go", cwd: folder.path } }),
};

/** As a file of benchmarks or helpers does. */
function holdsNoTest(text: string): boolean {
  return /^func /m.test(text) && !/^func (Test(?!Main\b)|Example|Fuzz)/m.test(text);
}
