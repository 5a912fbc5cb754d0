import assert from "node:assert/strict";
import { readJunit } from "../../../src/coverage/junit.ts";
import { formatJunit } from "../../../src/output/findings/junit.ts";
import { project } from "../../project.ts";
import { VERDICT } from "./verdict.ts";

Deno.test("a JUnit reader finds a case for each file", async () => {
  using p = project({ "junit.xml": formatJunit(VERDICT) });
  const cases = await readJunit(p.path("junit.xml"));
  assert.deepEqual(cases.map(({ name, classname, outcome }) => [name, classname, outcome]), [
    ["app/a,<b>|.php", "R&D", "fail"],
    ["app/ok.php", "R&D", "pass"],
  ]);
  assert.match(cases[0].message, /50% is low/);
  assert.match(p.read("junit.xml"), /<testsuites name="Parity" tests="2" failures="1">/);
});
