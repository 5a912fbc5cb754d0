import assert from "node:assert/strict";
import { trial } from "../trial.ts";

Deno.test("Maven's two trees mirror each other", async () => {
  const [main, test] = ["src/main/java/com/example", "src/test/java/com/example"];
  const { owners } = await trial(
    `pom.xml ${main}/A.java ${main}/TestKit.java ${main}/package-info.java ${test}/ATest.java`,
  );
  assert.deepEqual(owners, { [`${main}/A.java`]: `${test}/ATest.java`, [`${main}/TestKit.java`]: "" });
});
