import { type Ecosystem, lineageOf } from "../ecosystem.ts";

/** Maven knows the short name only where a POM declares the plugin. */
const JACOCO_IN_FULL = "org.jacoco:jacoco-maven-plugin:0.8.13";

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
  setUp(found) {
    const isDeclared = lineageOf(found).some(({ folder }) => folder.text("pom.xml").includes("jacoco-maven-plugin"));
    const command = mavenCommand(isDeclared ? "jacoco" : JACOCO_IN_FULL);
    return { test: { command, coverage: ".parity/tmp/jacoco.xml", cwd: found.folder.path } };
  },
};

/** The recipe of docs/runners/recipes.md. */
function mavenCommand(jacoco: string): string {
  return [
    "test={test}; class=${test#src/test/java/};",
    `mvn -B -q ${jacoco}:prepare-agent test ${jacoco}:report -Dtest="$class"`,
    "-Djacoco.destFile={tmp}/jacoco.exec -Djacoco.dataFile={tmp}/jacoco.exec",
    "&& mv target/site/jacoco/jacoco.xml {coverage}",
  ].join(" ");
}
