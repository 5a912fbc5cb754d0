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
  setUp: ({ folder }) => ({ test: { runner: "go", cwd: folder.path } }),
};
