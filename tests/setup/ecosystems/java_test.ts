import assert from "node:assert/strict";
import { trial } from "../trial.ts";

Deno.test("Maven's two trees mirror each other", async () => {
  const [main, test] = ["src/main/java/com/example", "src/test/java/com/example"];
  const { owners } = await trial(
    `pom.xml ${main}/A.java ${main}/TestKit.java ${main}/package-info.java ${test}/ATest.java`,
  );
  assert.deepEqual(owners, { [`${main}/A.java`]: `${test}/ATest.java`, [`${main}/TestKit.java`]: "" });
});

Deno.test("the command names JaCoCo in full unless a POM declares it", async () => {
  const testOf = async (pom) =>
    (await trial("m/pom.xml m/src/main/java/A.java m/src/test/java/ATest.java", { "pom.xml": pom })).structure.test;
  const [declared, plain] = [await testOf("<artifactId>jacoco-maven-plugin</artifactId>"), await testOf("")];
  assert.match(declared.command, / jacoco:prepare-agent test jacoco:report -Dtest="\$class" /);
  assert.match(plain.command, / org\.jacoco:jacoco-maven-plugin:[\d.]+:prepare-agent /);
  assert.equal(plain.cwd, "m");
});
