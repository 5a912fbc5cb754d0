import type { Ecosystem } from "../ecosystem.ts";

export const java: Ecosystem = {
  name: "Java",
  manifests: ["pom.xml"],
  extensions: [".java"],
  // The names that Maven's Surefire runs.
  affixes: [
    { prefix: "", suffix: "Test" },
    { prefix: "", suffix: "Tests" },
    { prefix: "", suffix: "TestCase" },
    { prefix: "Test", suffix: "" },
  ],
  testFolders: ["src/test"],
  keepsTestsApart: true,
  ignored: ["target", "**/package-info.java", "**/module-info.java"],
  sourceFolders: ["src/main/java"],
  setUp: () => ({}),
};
